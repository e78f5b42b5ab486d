package java.lang;

/** The functions of Math. They may differ from fdlibm's in the last bit. */
public final class StrictMath {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private StrictMath() {}
}
