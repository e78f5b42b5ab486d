package java.text;

import java.math.RoundingMode;
import java.util.Locale;

/** Prints and parses numbers. Every one is a DecimalFormat. */
public abstract class NumberFormat extends Format {
    NumberFormat() {}

    public static NumberFormat getInstance() {
        return new DecimalFormat();
    }

    public static NumberFormat getInstance(Locale locale) {
        return new DecimalFormat("#,##0.###", new DecimalFormatSymbols(locale));
    }

    public static NumberFormat getNumberInstance() {
        return getInstance();
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return getInstance(locale);
    }

    public static NumberFormat getIntegerInstance() {
        return getIntegerInstance(Locale.US);
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = getInstance(locale);
        format.setMaximumFractionDigits(0);
        format.setParseIntegerOnly(true);
        return format;
    }

    public static NumberFormat getPercentInstance() {
        return new DecimalFormat("#,##0%");
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return new DecimalFormat(locale.getLanguage().equals("fr") ? "#,##0 %" : "#,##0%", new DecimalFormatSymbols(locale));
    }

    public static NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(Locale.US);
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return new DecimalFormat(currencyPattern(locale), new DecimalFormatSymbols(locale));
    }

    private static String currencyPattern(Locale locale) {
        switch (locale.getCountry()) {
            case "US":
                return "\u00a4#,##0.00;(\u00a4#,##0.00)";
            case "CA":
            case "GB":
            case "CN":
                return "\u00a4#,##0.00";
            case "JP":
            case "KR":
                return "\u00a4#,##0";
            case "DE":
            case "FR":
                return "#,##0.00 \u00a4";
            default:
                throw mrplay.internal.Unsupported.feature("amounts of money in the locale " + locale);
        }
    }

    public abstract String format(double number);

    public abstract String format(long number);

    public abstract Number parse(String text, ParsePosition position);

    public Number parse(String text) throws ParseException {
        return (Number) parseFromStart(text, "number");
    }

    public final Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public RoundingMode getRoundingMode() {
        return RoundingMode.valueOf(getRounding());
    }

    public void setRoundingMode(RoundingMode mode) {
        setRounding(mode.ordinal());
    }
}
