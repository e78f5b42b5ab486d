package java.io;

/** Checks that the streams, readers and writers share. */
final class Streams {
    static final int BUFFER_SIZE = 8192;

    private Streams() {}

    static void checkRange(int length, int off, int len) {
        if (off < 0 || len < 0 || len > length - off) {
            throw new IndexOutOfBoundsException();
        }
    }

    static int checkBufferSize(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        return size;
    }

    /** Throws if a stream's buffer or source, which closing sets to null, is gone. */
    static void checkOpen(Object held) throws IOException {
        if (held == null) {
            throw new IOException("Stream closed");
        }
    }

    static <T> T checkNotNull(T value, String message) {
        if (value == null) {
            throw new NullPointerException(message);
        }
        return value;
    }
}
