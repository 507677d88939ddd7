package testloom;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Silences the probes while a static initializer runs, since which test sets it off is a matter of order. */
final class InitializerGuard extends MethodVisitor {
    private final Label start = new Label();
    private final boolean hasFrames;

    InitializerGuard(MethodVisitor next, boolean classHasFrames) {
        super(Opcodes.ASM9, next);
        hasFrames = classHasFrames;
    }

    @Override
    public void visitCode() {
        super.visitCode();
        call("enterInitializer");
        super.visitLabel(start);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.RETURN) {
            call("leaveInitializer");
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        Label handler = new Label();
        super.visitTryCatchBlock(start, handler, handler, null);
        super.visitLabel(handler);
        if (hasFrames) {
            super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
        }
        call("leaveInitializer");
        super.visitInsn(Opcodes.ATHROW);
        super.visitMaxs(stack + 1, locals);
    }

    private void call(String method) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, LineProber.PROBES, method, "()V", false);
    }
}
