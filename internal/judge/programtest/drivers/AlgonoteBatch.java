import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a main class on many inputs, each time with its static fields new. */
class AlgonoteBatch {
    public static void main(String[] args) throws Exception {
        InputStream inputs = System.in;
        PrintStream outputs = System.out;
        URL[] classes = {AlgonoteBatch.class.getProtectionDomain().getCodeSource().getLocation()};
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> Runtime.getRuntime().halt(1));
        for (int length; (length = readLength(inputs)) >= 0; ) {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(inputs.readNBytes(length)));
            System.setOut(new PrintStream(output, true, "UTF-8"));
            Method main = new URLClassLoader(classes, null).loadClass(args[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            joinOtherThreads();
            outputs.println(output.size());
            output.writeTo(outputs);
            outputs.flush();
        }
    }

    /** Returns -1 at the end of the inputs. */
    static int readLength(InputStream inputs) throws IOException {
        int length = 0;
        for (int digit; (digit = inputs.read()) != '\n'; length = 10 * length + digit - '0') {
            if (digit < 0) return -1;
        }
        return length;
    }

    static void joinOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
        }
    }
}
