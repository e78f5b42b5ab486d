package java.lang.reflect;

/** A method. */
public final class Method extends Executable {
    private Method() {}

    public int hashCode() {
        return getDeclaringClass().getName().hashCode() ^ getName().hashCode();
    }

    public boolean isBridge() {
        return isSynthetic() && !getName().startsWith("lambda$");
    }

    public String toString() {
        return prefix(getModifiers()) + getReturnType().getTypeName() + " " + getDeclaringClass().getTypeName() + "."
                + getName() + parameterList();
    }
}
