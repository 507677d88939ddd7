package testloom;

import static testloom.Reflect.call;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Follows the engines of the JUnit Platform, which JUnit 5 and later are built on, and filters Jupiter. */
final class Platform {
    static final String ENGINE = "[engine:";

    private static final Reporter REPORTER = Reporter.INSTANCE;
    private static final Pattern PACKAGE_OR_NO_PARAMETERS = Pattern.compile("(\\w+\\.)+(?=.*\\)$)|\\(\\)$");
    private static Object test;

    private Platform() { }

    static void run(List<String> uniqueIds, ClassLoader loader) {
        Class<?> factory = Reflect.load("org.junit.platform.engine.discovery.DiscoverySelectors", loader);
        List<Object> selectors = new ArrayList<>();
        uniqueIds.forEach(id -> selectors.add(call(factory, "selectUniqueId", id)));
        Object builder = call(Reflect.load("org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder", loader),
                "request");
        Class<?> listener = Reflect.load("org.junit.platform.launcher.TestExecutionListener", loader);
        call(call(Reflect.load("org.junit.platform.launcher.core.LauncherFactory", loader), "create"), "execute",
                call(call(builder, "selectors", selectors), "build"), Array.newInstance(listener, 0));
    }

    /** Returns a listener that tells us what it tells the engine's own. */
    static Object listenTo(Object request, Object listener) {
        Object root = call(request, "getRootTestDescriptor");
        String engine = selectorOf(root);
        // These two pass their tests on to JUnit 4 or to other engines, where we hear of them.
        if (REPORTER.isInTest() || engine.contains("junit-vintage") || engine.contains("junit-platform-suite")) {
            return listener;
        }
        Launch.addLibraryOf(request, listener, root);
        ClassLoader loader = request.getClass().getClassLoader();
        Class<?>[] types = {Reflect.load("org.junit.platform.engine.EngineExecutionListener", loader)};
        return Proxy.newProxyInstance(loader, types, (proxy, method, arguments) -> {
            if (method.getName().startsWith("execution")) {
                follow(method.getName(), arguments[0], arguments[arguments.length - 1]);
            }
            try {
                return method.invoke(listener, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }

    static Object skipUnlessSelected(Object descriptor, Object result) {
        return REPORTER.isInTest() || REPORTER.runs(nameOf(descriptor)) ? result
                : call(result.getClass(), "skip", "Testloom");
    }

    private static void follow(String event, Object descriptor, Object result) {
        if (REPORTER.isInTest()) {
            if (descriptor == test && "executionFinished".equals(event)) {
                REPORTER.finish(failureOf(result), "ABORTED".equals(call(result, "getStatus").toString()));
            }
        } else if ("executionSkipped".equals(event)) {
            REPORTER.skip(nameOf(descriptor));
        } else if ("executionFinished".equals(event)) {
            REPORTER.leave(failureOf(result), selectorOf(descriptor));
        } else if ((Boolean) call(descriptor, "isTest")) {
            test = descriptor;
            String name = nameOf(descriptor);
            String[] parts = name.substring(Launch.modulePrefix().length()).replaceAll("\\[\\d+]", "").split("[#(]");
            REPORTER.start(name, selectorOf(descriptor), parts[0], parts.length > 1 ? parts[1] : "");
        } else {
            REPORTER.enter(nameOf(descriptor));
        }
    }

    private static Throwable failureOf(Object result) {
        boolean hasFailed = "FAILED".equals(call(result, "getStatus").toString());
        return hasFailed ? (Throwable) ((Optional<?>) call(result, "getThrowable")).orElse(null) : null;
    }

    private static String selectorOf(Object descriptor) {
        String id = call(descriptor, "getUniqueId").toString();
        return id.substring(Math.max(0, id.lastIndexOf(ENGINE)));
    }

    /** A display name may be shared by tests, or differ from run to run, so the name is made of the unique ID. */
    private static String nameOf(Object descriptor) {
        StringBuilder name = new StringBuilder();
        for (Object segment : (List<?>) call(call(descriptor, "getUniqueId"), "getSegments")) {
            String type = (String) call(segment, "getType");
            String value = (String) call(segment, "getValue");
            if ("engine".equals(type)) {
                name.setLength(0);
            } else if (name.length() == 0) {
                name.append(Launch.modulePrefix()).append(value);
            } else if (type.startsWith("nested-class")) {
                name.append('$').append(value);
            } else if (value.startsWith("#")) {
                name.append('[').append(value.substring(1)).append(']');
            } else {
                name.append('#').append(PACKAGE_OR_NO_PARAMETERS.matcher(value).replaceAll(""));
            }
        }
        return name.toString();
    }
}
