package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;

/** UTF-8 in a buffer that is reused. The buffer and the everyday methods are the engine's. */
public class Text extends BinaryComparable implements WritableComparable<BinaryComparable> {
    public static final int DEFAULT_MAX_LEN = 1024 * 1024;

    public Text(byte[] utf8) {
        set(utf8);
    }

    public Text(Text other) {
        set(other);
    }

    public void set(byte[] utf8) {
        set(utf8, 0, utf8.length);
    }

    public int find(String what) {
        return find(what, 0);
    }

    public void readFields(DataInput in, int maxLength) throws IOException {
        int length = WritableUtils.readVInt(in);
        if (length < 0) {
            throw new IOException(
                    "tried to deserialize " + length + " bytes of data!  newLength must be non-negative.");
        }
        if (length >= maxLength) {
            throw new IOException("tried to deserialize " + length + " bytes of data, but maxLength = " + maxLength);
        }
        readWithKnownLength(in, length);
    }

    public void readWithKnownLength(DataInput in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        set(bytes);
    }

    public static void skip(DataInput in) throws IOException {
        WritableUtils.skipFully(in, WritableUtils.readVInt(in));
    }

    public static String decode(byte[] utf8) throws CharacterCodingException {
        return decode(utf8, 0, utf8.length);
    }

    public static String decode(byte[] utf8, int start, int length) throws CharacterCodingException {
        return new String(utf8, start, length);
    }

    public static int utf8Length(String string) {
        return string.getBytes().length;
    }

    /** Orders serialized texts. */
    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(Text.class);
        }

        public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
            int n1 = WritableUtils.decodeVIntSize(b1[s1]);
            int n2 = WritableUtils.decodeVIntSize(b2[s2]);
            return compareBytes(b1, s1 + n1, l1 - n1, b2, s2 + n2, l2 - n2);
        }
    }
}
