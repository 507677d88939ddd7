package testloom.boot;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Starts the agent. This package is on the boot class path, where every class can call it. The rest has a class loader
 * of its own, so that its ASM never meets the project's.
 */
public final class Agent {
    private static Handler handler;
    private static ClassLoader loader;

    /** Hears the calls that were put into JUnit. */
    public interface Handler {
        Object handle(String event, Object self, Object value);
    }

    private Agent() { }

    public static void premain(String options, Instrumentation instrumentation)
            throws IOException, ReflectiveOperationException {
        String jar = System.getenv("TESTLOOM_AGENT");
        // A test may start Java with other variables, and a command may name the agent twice.
        if (jar == null || loader != null) {
            return;
        }
        URL[] path = {new File(new File(jar).getParent(), "classes").toURI().toURL(),
            new File(System.getenv("TESTLOOM_ASM")).toURI().toURL()};
        loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent());
        handler = (Handler) loader.loadClass("testloom.Transformer").getMethod("install", Instrumentation.class)
                .invoke(null, instrumentation);
    }

    /** Serves trials. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        loader.loadClass("testloom.Trials").getMethod("serve", String.class).invoke(null, arguments[0]);
    }

    /** Returns what takes the place of the value. */
    public static Object hook(Object value, Object self, String event) {
        return handler.handle(event, self, value);
    }
}
