package testloom;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Compiles one changed file in memory, against the classes that the build made. */
final class SourceCompiler {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)\\s*;");
    private static final int OLDEST_RELEASE = 8;

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);

    SourceCompiler(List<File> classPath) throws IOException {
        files.setLocation(StandardLocation.CLASS_PATH, classPath);
        files.setLocation(StandardLocation.SOURCE_PATH, Collections.emptyList());
    }

    /** Returns the classes by name, or null if the file does not compile. */
    Map<String, ByteArrayOutputStream> compile(File file, byte[] bytes) throws IOException {
        if (!file.getName().endsWith(".java")) {
            return null;
        }
        String text = decode(bytes);
        JavaFileObject source = new SimpleJavaFileObject(file.toURI(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
        Map<String, ByteArrayOutputStream> classes = new HashMap<>();
        JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
                    FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<JavaFileObject> sources = Collections.singletonList(source);
        return javac.getTask(new StringWriter(), memory, null, optionsFor(file, text), null, sources).call()
                ? classes : null;
    }

    private static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes) ? text
                : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    /** What other annotation processors generate is there from the build, but Lombok changes the class itself. */
    private List<String> optionsFor(File file, String text) throws IOException {
        List<String> options = new ArrayList<>(Arrays.asList("-g", "-nowarn", "-Xlint:none"));
        if (text.contains("import lombok")) {
            Collections.addAll(options, "-processor", "lombok.launch.AnnotationProcessorHider$AnnotationProcessor");
        } else {
            options.add("-proc:none");
        }
        Matcher declared = PACKAGE.matcher(text);
        String name = (declared.find() ? declared.group(1) + "." : "") + file.getName().replace(".java", "");
        JavaFileObject built = files.getJavaFileForInput(StandardLocation.CLASS_PATH, name, JavaFileObject.Kind.CLASS);
        if (built != null) {
            try (InputStream in = built.openInputStream()) {
                new ClassReader(in).accept(new OptionFinder(options), ClassReader.SKIP_CODE);
            }
        }
        return options;
    }

    /** Adds the options that the built class shows it was compiled with. */
    private static final class OptionFinder extends ClassVisitor {
        private final List<String> options;

        OptionFinder(List<String> found) {
            super(Opcodes.ASM9);
            options = found;
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            String release = String.valueOf(OLDEST_RELEASE + Math.max(0, (char) version - Opcodes.V1_8));
            Collections.addAll(options, "-source", release, "-target", release);
            if ((version & Opcodes.V_PREVIEW) == Opcodes.V_PREVIEW) {
                options.add("--enable-preview");
            }
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitParameter(String parameter, int parameterAccess) {
                    if (parameter != null && !options.contains("-parameters")) {
                        options.add("-parameters");
                    }
                }
            };
        }
    }
}
