package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;

/** A type at run time. The machine makes instances without a constructor. */
public final class Class<T> implements Serializable, Type {
    private T[] enumConstants;

    private Class() {}

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, null);
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getCanonicalName() {
        if (isArray()) {
            String element = getComponentType().getCanonicalName();
            return element == null ? null : element + "[]";
        }
        if (getEnclosingClass() == null) {
            return getName();
        }
        String outer = isMemberClass() ? getEnclosingClass().getCanonicalName() : null;
        return outer == null ? null : outer + "." + getSimpleName();
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }

    public Package getPackage() {
        int dot = getName().lastIndexOf('.');
        return dot < 0 || isArray() ? null : new Package(getName().substring(0, dot));
    }

    public ClassLoader getClassLoader() {
        return isPrimitive() || getName().startsWith("java.") ? null : ClassLoader.getSystemClassLoader();
    }

    public InputStream getResourceAsStream(String name) {
        if (name.startsWith("/")) {
            return ClassLoader.getSystemResourceAsStream(name.substring(1));
        }
        String folder = getName().substring(0, getName().lastIndexOf('.') + 1).replace('.', '/');
        return ClassLoader.getSystemResourceAsStream(folder + name);
    }

    public boolean isInterface() {
        return Modifier.isInterface(getModifiers());
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isEnum() {
        return (Object) getSuperclass() == Enum.class;
    }

    public boolean isAnonymousClass() {
        return getSimpleName().isEmpty();
    }

    public boolean isLocalClass() {
        return getEnclosingClass() != null && !isMemberClass() && !isAnonymousClass();
    }

    public Class<?> getDeclaringClass() {
        return isMemberClass() ? getEnclosingClass() : null;
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    public T cast(Object o) {
        if (o != null && !isInstance(o)) {
            throw new ClassCastException("Cannot cast " + o.getClass().getName() + " to " + getName());
        }
        return (T) o;
    }

    public <U> Class<? extends U> asSubclass(Class<U> type) {
        if (!type.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return (Class<? extends U>) (Object) this;
    }

    public T[] getEnumConstants() {
        T[] constants = sharedEnumConstants();
        return constants == null ? null : constants.clone();
    }

    T[] sharedEnumConstants() {
        if (enumConstants == null && isEnum()) {
            enumConstants = enumValues();
        }
        return enumConstants;
    }
}
