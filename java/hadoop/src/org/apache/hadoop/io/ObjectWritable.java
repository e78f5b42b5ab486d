package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Holds a Writable, a String, an enum, a primitive or an array of these, and writes its class's name before it. */
public class ObjectWritable implements Writable, Configurable {
    private static final String NULL_INSTANCE = "org.apache.hadoop.io.ObjectWritable$NullInstance";
    private Class declaredClass;
    private Object instance;
    private Configuration conf;

    public ObjectWritable() {}

    public ObjectWritable(Object instance) {
        set(instance);
    }

    public ObjectWritable(Class declaredClass, Object instance) {
        this.declaredClass = declaredClass;
        this.instance = instance;
    }

    public Object get() {
        return instance;
    }

    public Class getDeclaredClass() {
        return declaredClass;
    }

    public void set(Object instance) {
        this.declaredClass = instance.getClass();
        this.instance = instance;
    }

    public String toString() {
        return "OW[class=" + declaredClass + ",value=" + instance + "]";
    }

    public void readFields(DataInput in) throws IOException {
        readObject(in, this, conf);
    }

    public void write(DataOutput out) throws IOException {
        writeObject(out, instance, declaredClass, conf);
    }

    public Configuration getConf() {
        return conf;
    }

    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    public static void writeObject(DataOutput out, Object value, Class declared, Configuration conf)
            throws IOException {
        if (value == null) {
            out.writeUTF(Writable.class.getName());
            out.writeUTF(NULL_INSTANCE);
            out.writeUTF(declared.getName());
            return;
        }
        out.writeUTF(declared.getName());
        if (declared.isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            out.writeInt(length);
            for (int i = 0; i < length; i++) {
                writeObject(out, java.lang.reflect.Array.get(value, i), declared.getComponentType(), conf);
            }
        } else if (declared == String.class) {
            out.writeUTF((String) value);
        } else if (declared.isPrimitive()) {
            writePrimitive(out, value, declared.getName());
        } else if (declared.isEnum()) {
            out.writeUTF(((Enum) value).name());
        } else if (Writable.class.isAssignableFrom(declared)) {
            out.writeUTF(value.getClass().getName());
            ((Writable) value).write(out);
        } else {
            throw new IOException("Can't write: " + value + " as " + declared);
        }
    }

    private static void writePrimitive(DataOutput out, Object value, String type) throws IOException {
        switch (type) {
            case "boolean":
                out.writeBoolean((Boolean) value);
                break;
            case "char":
                out.writeChar((Character) value);
                break;
            case "byte":
                out.writeByte((Byte) value);
                break;
            case "short":
                out.writeShort((Short) value);
                break;
            case "int":
                out.writeInt((Integer) value);
                break;
            case "long":
                out.writeLong((Long) value);
                break;
            case "float":
                out.writeFloat((Float) value);
                break;
            default:
                out.writeDouble((Double) value);
        }
    }

    public static Object readObject(DataInput in, Configuration conf) throws IOException {
        return readObject(in, null, conf);
    }

    public static Object readObject(DataInput in, ObjectWritable into, Configuration conf) throws IOException {
        Class declared = loadClass(conf, in.readUTF());
        Object value;
        if (declared.isArray()) {
            int length = in.readInt();
            value = java.lang.reflect.Array.newInstance(declared.getComponentType(), length);
            for (int i = 0; i < length; i++) {
                java.lang.reflect.Array.set(value, i, readObject(in, conf));
            }
        } else if (declared == String.class) {
            value = in.readUTF();
        } else if (declared.isPrimitive()) {
            value = readPrimitive(in, declared.getName());
        } else if (declared.isEnum()) {
            value = Enum.valueOf(declared, in.readUTF());
        } else {
            String name = in.readUTF();
            if (name.equals(NULL_INSTANCE)) {
                declared = loadClass(conf, in.readUTF());
                value = null;
            } else {
                value = ReflectionUtils.newInstance(loadClass(conf, name), conf);
                ((Writable) value).readFields(in);
            }
        }
        if (into != null) {
            into.declaredClass = declared;
            into.instance = value;
        }
        return value;
    }

    private static Object readPrimitive(DataInput in, String type) throws IOException {
        switch (type) {
            case "boolean":
                return in.readBoolean();
            case "char":
                return in.readChar();
            case "byte":
                return in.readByte();
            case "short":
                return in.readShort();
            case "int":
                return in.readInt();
            case "long":
                return in.readLong();
            case "float":
                return in.readFloat();
            default:
                return in.readDouble();
        }
    }

    public static Class<?> loadClass(Configuration conf, String name) {
        Class<?>[] primitives = {
                boolean.class, char.class, byte.class, short.class, int.class, long.class, float.class, double.class};
        for (Class<?> primitive : primitives) {
            if (primitive.getName().equals(name)) {
                return primitive;
            }
        }
        return Configuration.classNamed(name);
    }
}
