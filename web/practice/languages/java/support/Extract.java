import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Run while the site is built: Extract FOLDER PATTERN. Copies the JDK's files whose "module/path" matches into
 * the folder, and prints "module/path" for each of them and for every class that a program may import.
 */
public final class Extract {
    public static void main(String[] args) throws Exception {
        Pattern wanted = Pattern.compile(args[1]);
        StringBuilder listing = new StringBuilder();
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            try (ModuleReader reader = module.open()) {
                for (String path : reader.list().toList()) {
                    String name = module.descriptor().name() + "/" + path;
                    boolean isWanted = wanted.matcher(name).find();
                    if (isWanted) {
                        Path copy = Path.of(args[0], name);
                        Files.createDirectories(copy.getParent());
                        Files.copy(reader.open(path).orElseThrow(), copy);
                    }
                    if (isWanted || isExported(module.descriptor(), path)) listing.append(name).append('\n');
                }
            }
        }
        System.out.print(listing);
    }

    private static boolean isExported(ModuleDescriptor module, String path) {
        String packageName = path.substring(0, Math.max(path.lastIndexOf('/'), 0)).replace('/', '.');
        return path.endsWith(".class") && module.exports().stream().anyMatch(export -> !export.isQualified() && export.source().equals(packageName));
    }
}
