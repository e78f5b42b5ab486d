package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Variable-length integers and other helpers for write and readFields. */
public final class WritableUtils {
    public static void writeVInt(DataOutput out, int n) throws IOException {
        writeVLong(out, n);
    }

    public static int readVIntInRange(DataInput in, int lower, int upper) throws IOException {
        long n = readVLong(in);
        if (n < lower) {
            throw new IOException(lower == 0 ? "expected non-negative integer, got " + n
                                             : "expected integer greater than or equal to " + lower + ", got " + n);
        }
        if (n > upper) {
            throw new IOException("expected integer less or equal to " + upper + ", got " + n);
        }
        return (int) n;
    }

    public static boolean isNegativeVInt(byte first) {
        return first < -120 || first >= -112 && first < 0;
    }

    public static void writeString(DataOutput out, String s) throws IOException {
        if (s == null) {
            out.writeInt(-1);
            return;
        }
        byte[] bytes = s.getBytes();
        out.writeInt(bytes.length);
        out.write(bytes, 0, bytes.length);
    }

    public static String readString(DataInput in) throws IOException {
        int length = in.readInt();
        if (length == -1) {
            return null;
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return new String(bytes);
    }

    public static void writeStringArray(DataOutput out, String[] strings) throws IOException {
        out.writeInt(strings.length);
        for (String s : strings) {
            writeString(out, s);
        }
    }

    public static String[] readStringArray(DataInput in) throws IOException {
        int length = in.readInt();
        if (length == -1) {
            return null;
        }
        String[] strings = new String[length];
        for (int i = 0; i < length; i++) {
            strings[i] = readString(in);
        }
        return strings;
    }

    public static void writeEnum(DataOutput out, Enum<?> constant) throws IOException {
        Text.writeString(out, constant.name());
    }

    public static <T extends Enum<T>> T readEnum(DataInput in, Class<T> type) throws IOException {
        return Enum.valueOf(type, Text.readString(in));
    }

    public static void skipFully(DataInput in, int length) throws IOException {
        if (in.skipBytes(length) < length) {
            throw new IOException("Not able to skip " + length + " bytes, possibly due to end of input.");
        }
    }

    public static <T extends Writable> T clone(T original, Configuration conf) {
        try {
            return ReflectionUtils.copy(conf, original, (T) ReflectionUtils.newInstance(original.getClass(), conf));
        } catch (IOException e) {
            throw new RuntimeException("Error writing/reading clone buffer", e);
        }
    }

    public static void cloneInto(Writable to, Writable from) throws IOException {
        ReflectionUtils.copy(null, from, to);
    }

    public static byte[] toByteArray(Writable... values) {
        DataOutputBuffer out = new DataOutputBuffer();
        try {
            for (Writable value : values) {
                value.write(out);
            }
        } catch (IOException e) {
            throw new RuntimeException("Fail to convert writables to a byte array", e);
        }
        return out.getData();
    }
}
