package java.lang;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Finds classes. There is one loader, and its resources are the files in the working directory. */
public abstract class ClassLoader {
    private static final ClassLoader SYSTEM = new ClassLoader() {};

    ClassLoader() {}

    public static ClassLoader getSystemClassLoader() {
        return SYSTEM;
    }

    public final ClassLoader getParent() {
        return null;
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return Class.forName(name, false, this);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return SYSTEM.getResourceAsStream(name);
    }

    public InputStream getResourceAsStream(String name) {
        try {
            return name.startsWith("/") ? null : new FileInputStream(name);
        } catch (IOException missing) {
            return null;
        }
    }
}
