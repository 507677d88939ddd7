package testloom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts probes into a class, and keeps what it learns about its source. */
final class ClassProber extends ClassVisitor {
    private final String location;
    private final int firstProbe;
    private final List<Integer> lines = new ArrayList<>();
    private final Map<String, Integer> methodLines = new HashMap<>();
    private String name;
    private String superName;
    private String path;
    private boolean hasFrames;

    ClassProber(ClassVisitor next, String classLocation, int first) {
        super(Opcodes.ASM9, next);
        location = classLocation;
        firstProbe = first;
    }

    /** Returns null if the source is not in the working copy. */
    String path() {
        return path;
    }

    /** Returns the line of each probe. */
    List<Integer> lines() {
        return lines;
    }

    String className() {
        return name.replace('/', '.');
    }

    String superClassName() {
        return superName.replace('/', '.');
    }

    /** Returns null if the class has no such method. */
    Integer firstLineOf(String method) {
        return methodLines.get(method);
    }

    @Override
    public void visit(int version, int access, String own, String signature, String parent, String[] interfaces) {
        name = own;
        superName = parent;
        hasFrames = (char) version >= Opcodes.V1_6;
        super.visit(version, access, own, signature, parent, interfaces);
    }

    @Override
    public void visitSource(String file, String debug) {
        path = Sources.find(name, file, location);
        super.visitSource(file, debug);
    }

    @Override
    public MethodVisitor visitMethod(int access, String method, String descriptor, String signature, String[] thrown) {
        MethodVisitor next = super.visitMethod(access, method, descriptor, signature, thrown);
        if (path == null || (access & Opcodes.ACC_SYNTHETIC) != 0 && !method.contains("lambda")) {
            return next;
        }
        if ("<clinit>".equals(method)) {
            return new InitializerGuard(next, hasFrames);
        }
        return new LineProber(next, line -> {
            methodLines.putIfAbsent(method, line);
            lines.add(line);
            return firstProbe + lines.size() - 1;
        });
    }
}
