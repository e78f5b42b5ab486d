package java.io;

import java.util.Formatter;
import java.util.Locale;

/** Prints values to a writer, and never throws an IOException. Over a stream or a file it buffers. */
public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean trouble;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(new BufferedWriter(new OutputStreamWriter(out)), autoFlush);
    }

    public PrintWriter(String name) throws FileNotFoundException {
        this(new FileOutputStream(name));
    }

    public PrintWriter(String name, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(name), encoding);
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintWriter(File file, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file), encoding)));
    }

    public void write(int c) {
        try {
            Streams.checkOpen(out);
            out.write(c);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void write(char[] chars, int off, int len) {
        try {
            Streams.checkOpen(out);
            out.write(chars, off, len);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void write(String s, int off, int len) {
        try {
            Streams.checkOpen(out);
            out.write(s, off, len);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void write(char[] chars) {
        write(chars, 0, chars.length);
    }

    public void write(String s) {
        write(s, 0, s.length());
    }

    private void endLine() {
        if (autoFlush) {
            flush();
        }
    }

    public void println() {
        write("\n");
        endLine();
    }

    public void print(boolean x) {
        write(String.valueOf(x));
    }

    public void print(char x) {
        write(String.valueOf(x));
    }

    public void print(int x) {
        write(String.valueOf(x));
    }

    public void print(long x) {
        write(String.valueOf(x));
    }

    public void print(float x) {
        write(String.valueOf(x));
    }

    public void print(double x) {
        write(String.valueOf(x));
    }

    public void print(char[] x) {
        write(String.valueOf(x));
    }

    public void print(String x) {
        write(String.valueOf(x));
    }

    public void print(Object x) {
        write(String.valueOf(x));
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

    public PrintWriter printf(String format, Object... args) {
        return format(format, args);
    }

    public PrintWriter printf(Locale locale, String format, Object... args) {
        return format(locale, format, args);
    }

    public PrintWriter format(String format, Object... args) {
        new Formatter(this).format(format, args);
        endLine();
        return this;
    }

    public PrintWriter format(Locale locale, String format, Object... args) {
        new Formatter(this, locale).format(format, args);
        endLine();
        return this;
    }

    public PrintWriter append(CharSequence s) {
        print(String.valueOf(s));
        return this;
    }

    public PrintWriter append(CharSequence s, int start, int end) {
        return append(String.valueOf(s).substring(start, end));
    }

    public PrintWriter append(char c) {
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
