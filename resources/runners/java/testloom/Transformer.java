package testloom;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URISyntaxException;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import testloom.Hook.Kind;
import testloom.boot.Agent;

/** Puts probes into the project's classes as they load, and hooks into those of JUnit and Surefire. */
public final class Transformer implements ClassFileTransformer, Agent.Handler {
    static final boolean IS_RECORDING = System.getenv("TESTLOOM_TRIALS") == null;
    static final Properties FIRST_PROPERTIES = (Properties) System.getProperties().clone();

    private final Map<String, Map<String, Kind>> hooks = new HashMap<>();

    private Transformer() {
        hook("org/junit/runner/notification/RunNotifier", Kind.ARGUMENT, "fireTestStarted",
                "fireTestFailure", "fireTestAssumptionFailed", "fireTestIgnored", "fireTestFinished");
        hook("org/junit/runners/ParentRunner", Kind.RUN, "run");
        hook("org/junit/runners/ParentRunner", Kind.RESULT, "getFilteredChildren");
        hook("org/junit/internal/runners/JUnit38ClassRunner", Kind.RUN, "run");
        hook("junit/framework/TestSuite", Kind.ARGUMENT, "runTest");
        hook("org/junit/platform/engine/ExecutionRequest", Kind.RESULT, "getEngineExecutionListener");
        hook("org/junit/jupiter/engine/descriptor/JupiterTestDescriptor", Kind.RESULT, "shouldBeSkipped");
        hook("org/junit/jupiter/engine/descriptor/DynamicNodeTestDescriptor", Kind.RESULT, "shouldBeSkipped");
        // The coverage of tests that run side by side in one process cannot be told apart.
        hook("org/junit/jupiter/engine/config/DefaultJupiterConfiguration", Kind.OFF, "isParallelExecutionEnabled");
        // What a POM sets for a plugin cannot be overridden from the command line.
        for (String mojo : new String[] {"surefire/AbstractSurefireMojo", "surefire/SurefirePlugin",
            "surefire/SurefireMojo", "failsafe/IntegrationTestMojo", "failsafe/VerifyMojo"}) {
            hook("org/apache/maven/plugin/" + mojo, Kind.ON, "isTestFailureIgnore");
            hook("org/apache/maven/plugin/" + mojo, Kind.OFF,
                    "getSkipAfterFailureCount", "getRerunFailingTestsCount", "getParallel", "getFailIfNoTests");
        }
    }

    public static Agent.Handler install(Instrumentation instrumentation) {
        Transformer transformer = new Transformer();
        instrumentation.addTransformer(transformer);
        return transformer;
    }

    /** Returns the folder or jar that classes come from, or an empty text. */
    static String locationOf(ProtectionDomain domain) {
        URL url = domain == null || domain.getCodeSource() == null ? null : domain.getCodeSource().getLocation();
        if (url == null || !"file".equals(url.getProtocol())) {
            return "";
        }
        try {
            return new File(url.toURI().getSchemeSpecificPart()).getPath();
        } catch (URISyntaxException e) {
            return url.getPath();
        }
    }

    @Override
    public Object handle(String event, Object self, Object value) {
        switch (event) {
            case "getEngineExecutionListener":
                return Platform.listenTo(self, value);
            case "shouldBeSkipped":
                return Platform.skipUnlessSelected(self, value);
            default:
                return JUnit4.handle(event, self, value);
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        if (loader == null || loader == Transformer.class.getClassLoader()) {
            return null;
        }
        try {
            if (hooks.containsKey(name)) {
                return withHooks(bytes, hooks.get(name));
            }
            String location = IS_RECORDING ? locationOf(domain) : "";
            return location.startsWith(System.getenv("TESTLOOM_FOLDER") + "/")
                    ? Coverage.instrument(bytes, location) : null;
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            Journal.write("event", "warning", "message", name + ": " + e);
            return null;
        }
    }

    private void hook(String className, Kind kind, String... methods) {
        hooks.putIfAbsent(className, new HashMap<>());
        for (String method : methods) {
            hooks.get(className).put(method, kind);
        }
    }

    private static byte[] withHooks(byte[] bytes, Map<String, Kind> kinds) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                MethodVisitor next = super.visitMethod(access, name, type, signature, thrown);
                boolean isOwn = (access & (Opcodes.ACC_STATIC | Opcodes.ACC_BRIDGE)) == 0;
                return isOwn && kinds.containsKey(name) ? new Hook(next, kinds.get(name), name, type) : next;
            }
        }, 0);
        return writer.toByteArray();
    }
}
