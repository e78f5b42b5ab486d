package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Formatter;
import java.util.Locale;

/** Prints values to a byte stream at once, and never throws an IOException. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final boolean autoFlush;
    /** Null for UTF-8, so that System.out needs no charset classes. */
    private CharsetEncoder encoder;
    /** The first half of a surrogate pair whose second half has not been printed yet. */
    private String half;
    private boolean trouble;

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        super(out);
        if (out == null) {
            throw new NullPointerException("Null output stream");
        }
        this.autoFlush = autoFlush;
    }

    public PrintStream(OutputStream out, boolean autoFlush, String encoding) throws UnsupportedEncodingException {
        this(out, autoFlush);
        encoder = Charset.forEncoding(encoding).newReplacingEncoder();
    }

    public PrintStream(String name) throws FileNotFoundException {
        this(new FileOutputStream(name));
    }

    public PrintStream(String name, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(name), false, encoding);
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintStream(File file, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(file), false, encoding);
    }

    public void write(int b) {
        try {
            Streams.checkOpen(out);
            out.write(b);
            if (autoFlush && b == '\n') {
                out.flush();
            }
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void write(byte[] b, int off, int len) {
        try {
            Streams.checkOpen(out);
            out.write(b, off, len);
            if (autoFlush) {
                out.flush();
            }
        } catch (IOException e) {
            trouble = true;
        }
    }

    private void emit(String s) {
        if (half != null) {
            s = half.concat(s);
            half = null;
        }
        int last = s.length() - 1;
        if (last >= 0 && (s.charAt(last) & 0xfc00) == 0xd800) {
            half = s.substring(last);
            s = s.substring(0, last);
        }
        try {
            byte[] bytes = encoder == null ? s.getBytes() : encoder.feed(s, false);
            write(bytes, 0, bytes.length);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void println() {
        emit("\n");
    }

    public void print(boolean x) {
        emit(String.valueOf(x));
    }

    public void print(char x) {
        emit(String.valueOf(x));
    }

    public void print(int x) {
        emit(String.valueOf(x));
    }

    public void print(long x) {
        emit(String.valueOf(x));
    }

    public void print(float x) {
        emit(String.valueOf(x));
    }

    public void print(double x) {
        emit(String.valueOf(x));
    }

    public void print(char[] x) {
        emit(String.valueOf(x));
    }

    public void print(String x) {
        emit(String.valueOf(x));
    }

    public void print(Object x) {
        emit(String.valueOf(x));
    }

    public void println(boolean x) {
        print(x);
        println();
    }

    public void println(char x) {
        print(x);
        println();
    }

    public void println(int x) {
        print(x);
        println();
    }

    public void println(long x) {
        print(x);
        println();
    }

    public void println(float x) {
        print(x);
        println();
    }

    public void println(double x) {
        print(x);
        println();
    }

    public void println(char[] x) {
        print(x);
        println();
    }

    public void println(String x) {
        print(x);
        println();
    }

    public void println(Object x) {
        print(String.valueOf(x));
        println();
    }

    public PrintStream printf(String format, Object... args) {
        return format(format, args);
    }

    public PrintStream printf(Locale locale, String format, Object... args) {
        return format(locale, format, args);
    }

    public PrintStream format(String format, Object... args) {
        new Formatter(this).format(format, args);
        return this;
    }

    public PrintStream format(Locale locale, String format, Object... args) {
        new Formatter(this, locale).format(format, args);
        return this;
    }

    public PrintStream append(CharSequence s) {
        print(String.valueOf(s));
        return this;
    }

    public PrintStream append(CharSequence s, int start, int end) {
        return append(String.valueOf(s).substring(start, end));
    }

    public PrintStream append(char c) {
        print(c);
        return this;
    }

    public void flush() {
        try {
            Streams.checkOpen(out);
            out.flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void close() {
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException e) {
            trouble = true;
        }
        out = null;
    }

    public boolean checkError() {
        if (out != null) {
            flush();
        }
        return trouble;
    }

    protected void setError() {
        trouble = true;
    }

    protected void clearError() {
        trouble = false;
    }
}
