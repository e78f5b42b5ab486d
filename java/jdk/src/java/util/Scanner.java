package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into lines, or into tokens that it can parse. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final String WHITESPACE = "\\p{javaWhitespace}+";
    private static final String GROUPED = "[-+]?[1-9]\\d{0,2}(?:,\\d{3})+(?:\\.\\d*)?";
    private static final String DECIMAL = "[-+]?(?:NaN|Infinity|(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)";

    private final Reader source;
    private boolean ended;
    private boolean closed;
    private IOException failure;
    /** What has been read, of which the part before position is used up. */
    private String text = "";
    private int position;
    private Matcher delimiter = Pattern.compile(WHITESPACE).matcher("");
    private final Matcher lineEnd = Pattern.compile("[\n\r\u0085\u2028\u2029]").matcher("");
    /** The start and end of the token that peek found. */
    private int tokenStart;
    private int tokenEnd;
    private int radix = 10;

    public Scanner(String text) {
        this(new StringReader(text));
    }

    public Scanner(Reader source) {
        this.source = Objects.requireNonNull(source, "source");
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, String charsetName) {
        this(new InputStreamReader(source, Charset.forName(charsetName)));
    }

    public Scanner(File source) throws FileNotFoundException {
        this(new FileInputStream(source));
    }

    public Scanner(File source, String charsetName) throws FileNotFoundException {
        this(new FileInputStream(source), charsetName);
    }

    public Scanner(Path source) throws IOException {
        this(Files.newInputStream(source));
    }

    public Scanner(Path source, String charsetName) throws IOException {
        this(Files.newInputStream(source), charsetName);
    }

    public Pattern delimiter() {
        return delimiter.pattern();
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern.matcher("");
        return this;
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public Scanner useLocale(Locale locale) {
        if (new java.text.DecimalFormatSymbols(locale).getDecimalSeparator() != '.') {
            throw mrplay.internal.Unsupported.feature("a Scanner in the locale " + locale);
        }
        return this;
    }

    public int radix() {
        return radix;
    }

    public Scanner useRadix(int radix) {
        this.radix = radix;
        return this;
    }

    public Scanner reset() {
        return useRadix(10).useDelimiter(WHITESPACE);
    }

    public IOException ioException() {
        return failure;
    }

    public void close() {
        try {
            if (!closed) {
                source.close();
            }
        } catch (IOException e) {
            failure = e;
        }
        closed = true;
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("Scanner closed");
        }
    }

    /** Reads on, and drops what is used up. It returns false if the input had ended before. */
    private boolean readMore() {
        if (ended) {
            return false;
        }
        char[] chars = new char[Math.max(1024, text.length() - position)];
        int count = -1;
        try {
            count = source.read(chars);
        } catch (IOException e) {
            failure = e;
        }
        ended = count < 0;
        if (!ended) {
            text = text.substring(position).concat(new String(chars, 0, count));
            position = 0;
        }
        return true;
    }

    /** Returns the next token without taking it, or null. */
    private String peek() {
        checkOpen();
        boolean unsure;
        do {
            delimiter.reset(text).region(position, text.length());
            tokenStart = delimiter.lookingAt() ? delimiter.end() : position;
            boolean found = delimiter.region(tokenStart, text.length()).find();
            if (found && delimiter.end() == tokenStart) {
                found = delimiter.find();
            }
            tokenEnd = found ? delimiter.start() : text.length();
            // An empty delimiter just before the last line end may be a \Z that more input would move.
            unsure = !found || delimiter.end() == tokenEnd && tokenEnd >= text.length() - 2;
        } while (unsure && readMore());
        return tokenStart == text.length() ? null : text.substring(tokenStart, tokenEnd);
    }

    public boolean hasNext() {
        return peek() != null;
    }

    public boolean hasNext(String pattern) {
        return hasNext(Pattern.compile(pattern));
    }

    public boolean hasNext(Pattern pattern) {
        String token = peek();
        return token != null && pattern.matcher(token).matches();
    }

    /** Takes the next token if it is fit, and otherwise moves up to it. */
    private String take(boolean fit, String complaint) {
        position = fit ? tokenEnd : tokenStart;
        if (tokenStart == text.length()) {
            throw new NoSuchElementException();
        }
        if (!fit) {
            throw new InputMismatchException(complaint);
        }
        return text.substring(tokenStart, tokenEnd);
    }

    public String next() {
        return take(hasNext(), null);
    }

    public String next(String pattern) {
        return take(hasNext(pattern), null);
    }

    public String next(Pattern pattern) {
        return take(hasNext(pattern), null);
    }

    /** Returns where the present line ends, having read all of its ending. */
    private int endOfLine() {
        checkOpen();
        int end;
        do {
            end = lineEnd.reset(text).find(position) ? lineEnd.start() : text.length();
        } while ((end == text.length() || end == text.length() - 1 && text.charAt(end) == '\r') && readMore());
        return end;
    }

    public boolean hasNextLine() {
        endOfLine();
        return position < text.length();
    }

    public String nextLine() {
        int end = endOfLine();
        if (position == text.length()) {
            throw new NoSuchElementException("No line found");
        }
        String line = text.substring(position, end);
        position = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
        return line;
    }

    public String findInLine(String pattern) {
        return findInLine(Pattern.compile(pattern));
    }

    public String findInLine(Pattern pattern) {
        int end = endOfLine();
        Matcher matcher = pattern.matcher(text).region(position, end);
        if (!matcher.find()) {
            return null;
        }
        position = matcher.end();
        return matcher.group();
    }

    public Scanner skip(String pattern) {
        return skip(Pattern.compile(pattern));
    }

    public Scanner skip(Pattern pattern) {
        endOfLine();
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            throw new NoSuchElementException();
        }
        position = matcher.end();
        return this;
    }

    /** Returns the next token without the commas of a grouped number, or "" if there is none. */
    private String peekNumber() {
        String token = peek();
        return token == null ? "" : token.indexOf(',') > 0 && token.matches(GROUPED) ? token.replace(",", "") : token;
    }

    private static boolean isInteger(String token, int radix) {
        int start = token.startsWith("-") || token.startsWith("+") ? 1 : 0;
        for (int i = start; i < token.length(); i++) {
            if (Character.digit(token.charAt(i), radix) < 0) {
                return false;
            }
        }
        return token.length() > start;
    }

    private static long parse(String token, int radix, int bits) {
        switch (bits) {
            case 8:
                return Byte.parseByte(token, radix);
            case 16:
                return Short.parseShort(token, radix);
            case 32:
                return Integer.parseInt(token, radix);
            default:
                return Long.parseLong(token, radix);
        }
    }

    private boolean hasInteger(int radix, int bits) {
        try {
            parse(peekNumber(), radix, bits);
            return true;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private long nextInteger(int radix, int bits) {
        String token = peekNumber();
        try {
            long value = parse(token, radix, bits);
            position = tokenEnd;
            return value;
        } catch (NumberFormatException e) {
            take(false, isInteger(token, radix) ? e.getMessage() : null);
            throw e;
        }
    }

    public boolean hasNextByte() {
        return hasInteger(radix, 8);
    }

    public byte nextByte() {
        return (byte) nextInteger(radix, 8);
    }

    public boolean hasNextShort() {
        return hasInteger(radix, 16);
    }

    public short nextShort() {
        return (short) nextInteger(radix, 16);
    }

    public boolean hasNextInt() {
        return hasInteger(radix, 32);
    }

    public boolean hasNextInt(int radix) {
        return hasInteger(radix, 32);
    }

    public int nextInt() {
        return (int) nextInteger(radix, 32);
    }

    public int nextInt(int radix) {
        return (int) nextInteger(radix, 32);
    }

    public boolean hasNextLong() {
        return hasInteger(radix, 64);
    }

    public long nextLong() {
        return nextInteger(radix, 64);
    }

    public long nextLong(int radix) {
        return nextInteger(radix, 64);
    }

    public boolean hasNextBigInteger() {
        return isInteger(peekNumber(), radix);
    }

    public BigInteger nextBigInteger() {
        return new BigInteger(take(hasNextBigInteger(), null).replace(",", ""), radix);
    }

    public boolean hasNextDouble() {
        return peekNumber().matches(DECIMAL);
    }

    public double nextDouble() {
        return Double.parseDouble(take(hasNextDouble(), null).replace(",", ""));
    }

    public boolean hasNextFloat() {
        return hasNextDouble();
    }

    public float nextFloat() {
        return Float.parseFloat(take(hasNextDouble(), null).replace(",", ""));
    }

    public boolean hasNextBigDecimal() {
        return hasNextDouble() && !peek().matches(".*[NI].*");
    }

    public BigDecimal nextBigDecimal() {
        return new BigDecimal(take(hasNextBigDecimal(), null).replace(",", ""));
    }

    public boolean hasNextBoolean() {
        return hasNext("(?i)true|false");
    }

    public boolean nextBoolean() {
        return Boolean.parseBoolean(take(hasNextBoolean(), null));
    }
}
