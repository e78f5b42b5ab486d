package java.nio;

/** The order of a number's bytes. */
public enum ByteOrder {
    BIG_ENDIAN, LITTLE_ENDIAN;

    public static ByteOrder nativeOrder() {
        return LITTLE_ENDIAN;
    }
}
