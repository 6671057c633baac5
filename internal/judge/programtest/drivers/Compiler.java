import java.io.OutputStream;
import java.util.Scanner;
import javax.tools.ToolProvider;

/** Runs javac on each line of arguments, and prints its status. */
class Compiler {
    public static void main(String[] args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        for (Scanner lines = new Scanner(System.in, "UTF-8"); lines.hasNextLine(); ) {
            String[] arguments = lines.nextLine().split("\t");
            System.out.println(ToolProvider.getSystemJavaCompiler().run(null, nowhere, nowhere, arguments));
        }
    }
}
