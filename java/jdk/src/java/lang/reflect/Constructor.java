package java.lang.reflect;

/** A constructor. */
public final class Constructor<T> extends Executable {
    private Constructor() {}

    public String getName() {
        return getDeclaringClass().getName();
    }

    public int hashCode() {
        return getName().hashCode();
    }

    public String toString() {
        return prefix(getModifiers()) + getName() + parameterList();
    }
}
