package java.lang.reflect;

/** A field. */
public final class Field extends AccessibleObject implements Member {
    private Field() {}

    public int hashCode() {
        return getDeclaringClass().getName().hashCode() ^ getName().hashCode();
    }

    public String toString() {
        return prefix(getModifiers()) + getType().getTypeName() + " " + getDeclaringClass().getTypeName() + "."
                + getName();
    }
}
