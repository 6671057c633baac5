package algonote;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Properties;

/** The parts of starting a program, or a thread, that are easier to say in Java. */
final class Launcher {
    private static final String[] PROPERTIES = {
        "ONLINE_JUDGE", "true",
        "file.encoding", "UTF-8",
        "native.encoding", "UTF-8",
        "sun.jnu.encoding", "UTF-8",
        "line.separator", "\n",
        "file.separator", "/",
        "path.separator", ":",
        "java.home", "/",
        "java.io.tmpdir", "/",
        "java.version", "17",
        "os.name", "Linux",
        "user.dir", "/",
        "user.home", "/",
        "user.language", "en",
        "user.name", "reader",
    };

    static Properties properties() {
        Properties properties = new Properties();
        for (int i = 0; i < PROPERTIES.length; i += 2) properties.put(PROPERTIES[i], PROPERTIES[i + 1]);
        return properties;
    }

    /** With the buffers that Java gives them, which decide what is lost without a flush. */
    static void openStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(printing(FileDescriptor.out));
        System.setErr(printing(FileDescriptor.err));
    }

    private static PrintStream printing(FileDescriptor file) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(file), 128), true);
    }

    /** Runs a thread to its end. */
    static void run(Thread thread) {
        enter(thread);
        try {
            thread.run();
        } catch (Throwable exception) {
            report(thread, exception);
        }
        leave();
    }

    static void report(Thread thread, Throwable exception) {
        try {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, exception);
        } catch (Throwable ignored) {
            // Java ignores what a handler throws.
        }
    }

    private static native void enter(Thread thread);

    private static native void leave();
}
