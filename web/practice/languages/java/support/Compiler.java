package algonote;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Runs javac on files in memory. It sees java.base as a module, and the other modules' classes on the class path. */
final class Compiler implements JavaFileManager {
    private static final URI NOWHERE = URI.create("memory:/file");
    private static final Location BASE = StandardLocation.locationFor("java.base");

    /** Returns what javac printed, or null if there was no error. The classes go to write. */
    static String compile(String name, String source) throws Throwable {
        Context context = new Context();
        StringWriter log = new StringWriter();
        context.put(JavaFileManager.class, new Compiler());
        context.put(Log.errKey, new PrintWriter(log));
        Options options = Options.instance(context);
        options.put("-proc:", "none");
        options.put("-proc:none", "none");
        options.put("-g", "-g");
        options.put("-nowarn", "-nowarn");
        options.put("-Xlint:none", "-Xlint:none");
        options.notifyListeners();
        JavaCompiler compiler = JavaCompiler.instance(context);
        compiler.compile(com.sun.tools.javac.util.List.of(new File(name, Kind.SOURCE, source)));
        return compiler.errorCount() > 0 ? log.toString() : null;
    }

    private static native String[] classesIn(String folder, boolean isBase);

    private static native byte[] read(String name);

    private static native void write(String name, byte[] bytes);

    private static final class File extends SimpleJavaFileObject {
        final String name;
        final String text;

        File(String name, Kind kind, String text) {
            super(NOWHERE, kind);
            this.name = name;
            this.text = text;
        }

        public URI toUri() { return URI.create("memory:/" + getName()); }
        public String getName() { return name + kind.extension; }
        public boolean isNameCompatible(String simple, Kind other) { return other == kind && name.substring(name.lastIndexOf('/') + 1).equals(simple); }
        public CharSequence getCharContent(boolean ignoresErrors) { return text; }
        public InputStream openInputStream() { return new ByteArrayInputStream(read(name)); }

        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                public void close() { Compiler.write(name.replace('.', '/'), toByteArray()); }
            };
        }
    }

    public Iterable<JavaFileObject> list(Location location, String packageName, Set<Kind> kinds, boolean recurses) {
        List<JavaFileObject> files = new ArrayList<>();
        if (location != BASE && location != StandardLocation.CLASS_PATH) return files;
        for (String name : classesIn(packageName.replace('.', '/'), location == BASE)) files.add(new File(name, Kind.CLASS, null));
        return files;
    }

    public boolean hasLocation(Location location) {
        return location == BASE || location == StandardLocation.SYSTEM_MODULES || location == StandardLocation.CLASS_PATH;
    }

    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
    }

    public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) {
        return location == BASE && kind == Kind.CLASS ? new File(name, kind, null) : null;
    }

    public JavaFileObject getJavaFileForOutput(Location location, String name, Kind kind, FileObject source) { return new File(name, kind, null); }
    public String inferBinaryName(Location location, JavaFileObject file) { return ((File) file).name.replace('/', '.'); }
    public String inferModuleName(Location location) { return "java.base"; }
    public Location getLocationForModule(Location location, String module) { return location == StandardLocation.SYSTEM_MODULES ? BASE : null; }
    public Location getLocationForModule(Location location, JavaFileObject file) { return null; }
    public boolean contains(Location location, FileObject file) { return true; }
    public boolean isSameFile(FileObject a, FileObject b) { return a == b; }
    public ClassLoader getClassLoader(Location location) { return null; }
    public boolean handleOption(String option, Iterator<String> rest) { return false; }
    public int isSupportedOption(String option) { return -1; }
    public FileObject getFileForInput(Location location, String packageName, String name) { return null; }
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject source) { return null; }
    public void flush() {}
    public void close() {}
}
