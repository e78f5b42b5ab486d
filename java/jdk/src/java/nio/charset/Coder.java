package java.nio.charset;

/** What a decoder and an encoder share. */
abstract class Coder {
    private final Charset charset;

    Coder(Charset charset, boolean strict) {
        this.charset = charset;
        start(charset, strict);
    }

    public Charset charset() {
        return charset;
    }
}
