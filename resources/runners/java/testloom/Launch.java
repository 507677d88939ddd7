package testloom;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Saves how the build tool started this process, so that trials can do without the tool. The file NAME.json has the
 * launch, and NAME.tests has a line for each of its tests, with what selects it in JUnit.
 */
final class Launch {
    private static final Set<String> LIBRARIES = new LinkedHashSet<>();
    private static File tests;

    private Launch() { }

    /** Two modules may have test classes of the same name. */
    static String modulePrefix() {
        String root = System.getenv("TESTLOOM_FOLDER") + "/";
        String folder = System.getProperty("user.dir") + "/";
        return folder.startsWith(root) ? folder.substring(root.length()) : "";
    }

    /** A build tool brings parts of JUnit that are not on the tests' class path. */
    static void addLibraryOf(Object... objects) {
        for (Object object : objects) {
            LIBRARIES.add(Transformer.locationOf(object.getClass().getProtectionDomain()));
        }
    }

    static void save() {
        Set<String> classPath = new LinkedHashSet<>();
        for (String property : new String[] {"surefire.test.class.path", "jdk.module.path", "java.class.path"}) {
            Collections.addAll(classPath, System.getProperty(property, "").split(File.pathSeparator));
        }
        classPath.addAll(LIBRARIES);
        classPath.remove("");
        String name = Integer.toHexString((modulePrefix() + classPath).hashCode());
        File folder = new File(System.getenv("TESTLOOM_LAUNCHES"));
        tests = new File(folder, name + ".tests");
        File launch = new File(folder, name + ".json");
        if (!Journal.claim(launch)) {
            return;
        }
        Journal.append(launch, Json.line(Json.object("java", System.getProperty("java.home") + "/bin/java",
                "options", ManagementFactory.getRuntimeMXBean().getInputArguments(),
                "folder", System.getProperty("user.dir"), "classPath", classPath, "compilePath", compilePath(),
                "properties", addedProperties(), "environment", addedVariables())));
        for (String entry : classPath) {
            if (entry.startsWith(Sources.ROOT) && new File(entry).isDirectory()) {
                Coverage.reportCodeIn(new File(entry));
            }
        }
    }

    static void addTest(String name, String selector) {
        if (Transformer.IS_RECORDING) {
            if (tests == null) {
                save();
            }
            Journal.append(tests, Json.line(Json.object("test", name, "selector", selector)));
        }
    }

    private static List<String> compilePath() {
        String path = System.getenv("TESTLOOM_COMPILE_PATH");
        return path == null ? new ArrayList<>() : Arrays.asList(path.split(File.pathSeparator));
    }

    private static Map<Object, Object> addedProperties() {
        Map<Object, Object> added = new HashMap<>();
        for (String name : System.getProperties().stringPropertyNames()) {
            added.put(name, System.getProperty(name));
        }
        added.entrySet().removeAll(Transformer.FIRST_PROPERTIES.entrySet());
        return added;
    }

    /** The user's own variables may hold secrets, and a trial inherits them anyway. */
    private static Map<String, String> addedVariables() {
        Map<String, String> added = new HashMap<>(System.getenv());
        added.keySet().removeAll(Arrays.asList(System.getenv("TESTLOOM_INHERITED").split("=")));
        added.keySet().removeIf(name -> name.startsWith("TESTLOOM_") || "MAVEN_CMD_LINE_ARGS".equals(name));
        return added;
    }
}
