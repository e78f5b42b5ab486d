package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.text.DecimalFormatSymbols;

/** Writes printf-style text. */
public final class Formatter implements Closeable, Flushable {
    private Appendable out;
    private final Locale locale;
    private IOException failure;

    public Formatter() {
        this((Appendable) null);
    }

    public Formatter(Locale locale) {
        this((Appendable) null, locale);
    }

    public Formatter(Appendable out) {
        this(out, null);
    }

    public Formatter(Appendable out, Locale locale) {
        this.out = out == null ? new StringBuilder() : out;
        this.locale = locale;
    }

    public Formatter(PrintStream out) {
        this((Appendable) out);
    }

    public Formatter(OutputStream out) {
        this(new PrintWriter(out));
    }

    public Formatter(String fileName) throws FileNotFoundException {
        this(new PrintWriter(fileName));
    }

    public Formatter(File file) throws FileNotFoundException {
        this(new PrintWriter(file));
    }

    public Locale locale() {
        return locale == null ? Locale.getDefault() : locale;
    }

    public Appendable out() {
        if (out == null) {
            throw new IllegalStateException("Formatter is closed");
        }
        return out;
    }

    public IOException ioException() {
        return failure;
    }

    public Formatter format(String format, Object... args) {
        return format(locale, format, args);
    }

    public Formatter format(Locale locale, String format, Object... args) {
        StringBuilder text = new StringBuilder();
        try {
            render(text, locale, format, args);
        } finally {
            try {
                out().append(text);
            } catch (IOException e) {
                failure = e;
            }
        }
        return this;
    }

    /** Called by render. */
    private static DecimalFormatSymbols symbols(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public void flush() {
        try {
            if (out() instanceof Flushable) {
                ((Flushable) out).flush();
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    public void close() {
        try {
            if (out instanceof Closeable) {
                ((Closeable) out).close();
            }
        } catch (IOException e) {
            failure = e;
        }
        out = null;
    }

    public String toString() {
        return out().toString();
    }
}
