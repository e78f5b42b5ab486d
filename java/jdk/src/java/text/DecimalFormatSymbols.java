package java.text;

import java.util.Locale;

/** The characters that a locale writes numbers with. */
public class DecimalFormatSymbols implements java.io.Serializable {
    private char decimal = '.';
    private char grouping = ',';
    private char minus = '-';
    private String currency;

    public DecimalFormatSymbols() {
        currency = "$";
    }

    public DecimalFormatSymbols(Locale locale) {
        switch (locale.getLanguage()) {
            case "":
            case "en":
            case "zh":
            case "ja":
            case "ko":
                break;
            case "de":
            case "it":
            case "es":
            case "pt":
            case "nl":
                decimal = ',';
                grouping = '.';
                break;
            case "fr":
            case "ru":
                decimal = ',';
                grouping = '\u00a0';
                break;
            default:
                throw mrplay.internal.Unsupported.feature("numbers in the locale " + locale);
        }
        int country = " US CA GB CN JP KR DE FR IT ".indexOf(" " + locale.getCountry() + " ");
        currency = country < 0 ? "\u00a4" : String.valueOf("$$\u00a3\uffe5\uffe5\uffe6\u20ac\u20ac\u20ac".charAt(country / 3));
    }

    public static DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char getDecimalSeparator() {
        return decimal;
    }

    public void setDecimalSeparator(char decimal) {
        this.decimal = decimal;
    }

    public char getGroupingSeparator() {
        return grouping;
    }

    public void setGroupingSeparator(char grouping) {
        this.grouping = grouping;
    }

    public char getMinusSign() {
        return minus;
    }

    public void setMinusSign(char minus) {
        this.minus = minus;
    }

    public String getCurrencySymbol() {
        return currency;
    }

    public void setCurrencySymbol(String currency) {
        this.currency = currency;
    }
}
