package java.nio;

/** A position and a limit within a fixed capacity. */
public abstract class Buffer {
    private final int capacity;
    private int position;
    private int limit;
    private int mark = -1;

    Buffer(int capacity, int position, int length) {
        if (position < 0 || length < 0 || length > capacity - position) {
            throw new IndexOutOfBoundsException();
        }
        this.capacity = capacity;
        this.position = position;
        limit = position + length;
    }

    /** Moves on by count, and returns the position before. */
    final int take(int count, boolean writing) {
        if (count > limit - position) {
            throw writing ? new BufferOverflowException() : new BufferUnderflowException();
        }
        position += count;
        return position - count;
    }

    final int check(int index, int count) {
        if (index < 0 || count > limit - index) {
            throw new IndexOutOfBoundsException();
        }
        return index;
    }

    public final int capacity() {
        return capacity;
    }

    public final int position() {
        return position;
    }

    public final Buffer position(int newPosition) {
        if (newPosition < 0 || newPosition > limit) {
            throw new IllegalArgumentException();
        }
        position = newPosition;
        if (mark > position) {
            mark = -1;
        }
        return this;
    }

    public final int limit() {
        return limit;
    }

    public final Buffer limit(int newLimit) {
        if (newLimit < 0 || newLimit > capacity) {
            throw new IllegalArgumentException();
        }
        limit = newLimit;
        return position(Math.min(position, limit));
    }

    public final Buffer mark() {
        mark = position;
        return this;
    }

    public final Buffer reset() {
        if (mark < 0) {
            throw new InvalidMarkException();
        }
        return position(mark);
    }

    public final Buffer rewind() {
        position = 0;
        mark = -1;
        return this;
    }

    public final Buffer clear() {
        limit = capacity;
        return rewind();
    }

    public final Buffer flip() {
        limit = position;
        return rewind();
    }

    public final int remaining() {
        return limit - position;
    }

    public final boolean hasRemaining() {
        return position < limit;
    }
}
