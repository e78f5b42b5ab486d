package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Prints and parses numbers by a pattern such as "#,##0.00". */
public class DecimalFormat extends NumberFormat {
    /** Null for those of en_US. */
    private DecimalFormatSymbols symbols;
    private boolean parseBigDecimal;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        load(pattern, null);
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = symbols;
        load(pattern, symbols);
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        DecimalFormatSymbols copy = new DecimalFormatSymbols();
        if (symbols != null) {
            copy.setDecimalSeparator(symbols.getDecimalSeparator());
            copy.setGroupingSeparator(symbols.getGroupingSeparator());
            copy.setMinusSign(symbols.getMinusSign());
            copy.setCurrencySymbol(symbols.getCurrencySymbol());
        }
        return copy;
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        this.symbols = symbols;
        useSymbols(symbols);
    }

    public boolean isParseBigDecimal() {
        return parseBigDecimal;
    }

    public void setParseBigDecimal(boolean parseBigDecimal) {
        this.parseBigDecimal = parseBigDecimal;
    }

    public String format(long number) {
        return getMultiplier() == 1 ? formatDigits(Long.toString(number)) : formatExact(BigDecimal.valueOf(number));
    }

    public String format(Object value) {
        if (value instanceof Double || value instanceof Float) {
            return format(((Number) value).doubleValue());
        }
        if (value instanceof Long || value instanceof Integer) {
            return format(((Number) value).longValue());
        }
        return formatOther(value);
    }

    private String formatOther(Object value) {
        if (value instanceof BigDecimal || value instanceof BigInteger) {
            return formatExact(new BigDecimal(value.toString()));
        }
        if (value instanceof Number) {
            return format(((Number) value).doubleValue());
        }
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    private String formatExact(BigDecimal number) {
        return formatDigits(number.multiply(BigDecimal.valueOf(getMultiplier())).toString());
    }

    public Number parse(String text, ParsePosition position) {
        String digits = parseDigits(text, position);
        if (digits == null) {
            return null;
        }
        double value = Double.parseDouble(digits) / getMultiplier();
        if (digits.equals("NaN") || digits.endsWith("Infinity")) {
            return value;
        }
        if (parseBigDecimal) {
            return new BigDecimal(digits).divide(BigDecimal.valueOf(getMultiplier()));
        }
        if (value == 0 && 1 / value < 0 && !isParseIntegerOnly() || value != Math.rint(value) && !isParseIntegerOnly()) {
            return value;
        }
        if (Math.abs(value) < 1e15) {
            return (long) value;
        }
        BigInteger whole = new BigDecimal(digits).toBigInteger().divide(BigInteger.valueOf(getMultiplier()));
        return whole.bitLength() < 64 ? (Number) whole.longValue() : (Number) value;
    }
}
