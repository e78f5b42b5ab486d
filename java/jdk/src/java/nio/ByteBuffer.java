package java.nio;

/** Reads and writes primitive values in an array of bytes. */
public class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    private final byte[] bytes;
    private final int offset;
    private boolean littleEndian;

    private ByteBuffer(byte[] bytes, int offset, int capacity, int position, int length) {
        super(capacity, position, length);
        this.bytes = bytes;
        this.offset = offset;
    }

    public static ByteBuffer allocate(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException();
        }
        return wrap(new byte[capacity]);
    }

    public static ByteBuffer wrap(byte[] bytes) {
        return wrap(bytes, 0, bytes.length);
    }

    public static ByteBuffer wrap(byte[] bytes, int off, int len) {
        return new ByteBuffer(bytes, 0, bytes.length, off, len);
    }

    public ByteBuffer slice() {
        return new ByteBuffer(bytes, offset + position(), remaining(), 0, remaining());
    }

    public ByteBuffer duplicate() {
        return new ByteBuffer(bytes, offset, capacity(), position(), remaining());
    }

    public ByteBuffer compact() {
        int count = remaining();
        System.arraycopy(bytes, offset + position(), bytes, offset, count);
        clear().position(count);
        return this;
    }

    public boolean hasArray() {
        return true;
    }

    public byte[] array() {
        return bytes;
    }

    public int arrayOffset() {
        return offset;
    }

    public ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    public ByteBuffer order(ByteOrder order) {
        littleEndian = order != ByteOrder.BIG_ENDIAN;
        return this;
    }

    private long read(int index, int size) {
        int start = offset + check(index, size);
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = value << 8 | bytes[start + (littleEndian ? size - 1 - i : i)] & 0xff;
        }
        return value;
    }

    private ByteBuffer write(int index, int size, long value) {
        int start = offset + check(index, size);
        for (int i = 0; i < size; i++) {
            bytes[start + (littleEndian ? i : size - 1 - i)] = (byte) (value >>> 8 * i);
        }
        return this;
    }

    public ByteBuffer get(byte[] target) {
        return get(target, 0, target.length);
    }

    public ByteBuffer get(byte[] target, int off, int len) {
        System.arraycopy(bytes, offset + take(len, false), target, off, len);
        return this;
    }

    public ByteBuffer put(byte[] source) {
        return put(source, 0, source.length);
    }

    public ByteBuffer put(byte[] source, int off, int len) {
        System.arraycopy(source, off, bytes, offset + take(len, true), len);
        return this;
    }

    public ByteBuffer put(ByteBuffer source) {
        put(source.bytes, source.offset + source.position(), source.remaining());
        source.position(source.limit());
        return this;
    }

    public byte get() {
        return get(take(1, false));
    }

    public byte get(int index) {
        return (byte) read(index, 1);
    }

    public ByteBuffer put(byte value) {
        return put(take(1, true), value);
    }

    public ByteBuffer put(int index, byte value) {
        return write(index, 1, value);
    }

    public char getChar() {
        return getChar(take(2, false));
    }

    public char getChar(int index) {
        return (char) read(index, 2);
    }

    public ByteBuffer putChar(char value) {
        return putChar(take(2, true), value);
    }

    public ByteBuffer putChar(int index, char value) {
        return write(index, 2, value);
    }

    public short getShort() {
        return getShort(take(2, false));
    }

    public short getShort(int index) {
        return (short) read(index, 2);
    }

    public ByteBuffer putShort(short value) {
        return putShort(take(2, true), value);
    }

    public ByteBuffer putShort(int index, short value) {
        return write(index, 2, value);
    }

    public int getInt() {
        return getInt(take(4, false));
    }

    public int getInt(int index) {
        return (int) read(index, 4);
    }

    public ByteBuffer putInt(int value) {
        return putInt(take(4, true), value);
    }

    public ByteBuffer putInt(int index, int value) {
        return write(index, 4, value);
    }

    public long getLong() {
        return getLong(take(8, false));
    }

    public long getLong(int index) {
        return read(index, 8);
    }

    public ByteBuffer putLong(long value) {
        return putLong(take(8, true), value);
    }

    public ByteBuffer putLong(int index, long value) {
        return write(index, 8, value);
    }

    public float getFloat() {
        return getFloat(take(4, false));
    }

    public float getFloat(int index) {
        return Float.intBitsToFloat((int) read(index, 4));
    }

    public ByteBuffer putFloat(float value) {
        return putFloat(take(4, true), value);
    }

    public ByteBuffer putFloat(int index, float value) {
        return write(index, 4, Float.floatToRawIntBits(value));
    }

    public double getDouble() {
        return getDouble(take(8, false));
    }

    public double getDouble(int index) {
        return Double.longBitsToDouble(read(index, 8));
    }

    public ByteBuffer putDouble(double value) {
        return putDouble(take(8, true), value);
    }

    public ByteBuffer putDouble(int index, double value) {
        return write(index, 8, Double.doubleToRawLongBits(value));
    }

    public int compareTo(ByteBuffer other) {
        for (int i = 0; i < Math.min(remaining(), other.remaining()); i++) {
            int difference = get(position() + i) - other.get(other.position() + i);
            if (difference != 0) {
                return difference;
            }
        }
        return remaining() - other.remaining();
    }

    public boolean equals(Object other) {
        return other instanceof ByteBuffer && compareTo((ByteBuffer) other) == 0;
    }

    public int hashCode() {
        int hash = 1;
        for (int i = limit() - 1; i >= position(); i--) {
            hash = 31 * hash + get(i);
        }
        return hash;
    }

    public String toString() {
        return "java.nio.HeapByteBuffer[pos=" + position() + " lim=" + limit() + " cap=" + capacity() + "]";
    }
}
