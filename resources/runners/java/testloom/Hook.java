package testloom;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Changes one method of JUnit or of Surefire. */
final class Hook extends MethodVisitor {
    /** What is done to the method. */
    enum Kind {
        /** The agent hears of the first argument, and may replace it. */
        ARGUMENT,
        /** The agent hears of the result, and may replace it. */
        RESULT,
        /** As ARGUMENT, and the agent hears "ran" at the end. */
        RUN,
        /** It returns 0, false or null. */
        OFF,
        /** It returns true. */
        ON
    }

    private static final int ADDED_STACK = 3;

    private final Kind kind;
    private final String name;
    private final Type type;

    Hook(MethodVisitor next, Kind hookKind, String method, String descriptor) {
        super(Opcodes.ASM9, next);
        kind = hookKind;
        name = method;
        type = Type.getMethodType(descriptor);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (kind == Kind.ARGUMENT || kind == Kind.RUN) {
            super.visitVarInsn(Opcodes.ALOAD, 1);
            callAgent(name, type.getArgumentTypes()[0]);
            super.visitVarInsn(Opcodes.ASTORE, 1);
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.RETURN && kind == Kind.RUN) {
            super.visitInsn(Opcodes.ACONST_NULL);
            callAgent("ran", Type.getType(Object.class));
            super.visitInsn(Opcodes.POP);
        } else if (opcode == Opcodes.ARETURN && kind == Kind.RESULT) {
            callAgent(name, type.getReturnType());
        } else if (opcode == Opcodes.ARETURN && kind == Kind.OFF) {
            super.visitInsn(Opcodes.ACONST_NULL);
        } else if (opcode == Opcodes.IRETURN) {
            super.visitInsn(kind == Kind.ON ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        super.visitMaxs(stack + ADDED_STACK, locals);
    }

    private void callAgent(String event, Type valueType) {
        super.visitVarInsn(Opcodes.ALOAD, 0);
        super.visitLdcInsn(event);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, "testloom/boot/Agent", "hook",
                "(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/String;)Ljava/lang/Object;", false);
        super.visitTypeInsn(Opcodes.CHECKCAST, valueType.getInternalName());
    }
}
