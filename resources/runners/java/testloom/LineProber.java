package testloom;

import java.util.function.IntUnaryOperator;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts a probe before the first instruction of each line. It adds no branch, so the stack map frames stay true. */
final class LineProber extends MethodVisitor {
    static final String PROBES = "testloom/boot/Probes";

    private final IntUnaryOperator probeOfLine;
    private int pendingLine;

    LineProber(MethodVisitor next, IntUnaryOperator probes) {
        super(Opcodes.ASM9, next);
        probeOfLine = probes;
    }

    @Override
    public void visitLineNumber(int line, Label start) {
        pendingLine = line;
        super.visitLineNumber(line, start);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        // Frames name a new object by the place of this instruction, so the probe comes after it.
        if (opcode == Opcodes.NEW) {
            super.visitTypeInsn(opcode, type);
            probe();
        } else {
            probe();
            super.visitTypeInsn(opcode, type);
        }
    }

    @Override
    public void visitInsn(int opcode) {
        probe();
        super.visitInsn(opcode);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        probe();
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        probe();
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        probe();
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        probe();
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        probe();
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        probe();
        super.visitJumpInsn(opcode, label);
    }

    @Override
    public void visitLdcInsn(Object value) {
        probe();
        super.visitLdcInsn(value);
    }

    @Override
    public void visitIincInsn(int variable, int increment) {
        probe();
        super.visitIincInsn(variable, increment);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        super.visitMaxs(stack + 1, locals);
    }

    private void probe() {
        if (pendingLine > 0) {
            super.visitLdcInsn(probeOfLine.applyAsInt(pendingLine));
            super.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "hit", "(I)V", false);
            pendingLine = 0;
        }
    }
}
