package java.text;

import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** Prints and parses dates. Every one is a SimpleDateFormat. */
public abstract class DateFormat extends Format {
    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = MEDIUM;

    private static final String[] DATES = {"EEEE, MMMM d, yyyy", "MMMM d, yyyy", "MMM d, yyyy", "M/d/yy"};
    private static final String[] TIMES = {"h:mm:ss a z", "h:mm:ss a z", "h:mm:ss a", "h:mm a"};

    TimeZone zone = TimeZone.getDefault();
    boolean lenient = true;

    DateFormat() {}

    public static DateFormat getInstance() {
        return getDateTimeInstance(SHORT, SHORT);
    }

    public static DateFormat getDateInstance() {
        return getDateInstance(DEFAULT);
    }

    public static DateFormat getDateInstance(int style) {
        return new SimpleDateFormat(DATES[style]);
    }

    public static DateFormat getDateInstance(int style, Locale locale) {
        checkAmerican(locale);
        return getDateInstance(style);
    }

    public static DateFormat getTimeInstance() {
        return getTimeInstance(DEFAULT);
    }

    public static DateFormat getTimeInstance(int style) {
        return new SimpleDateFormat(TIMES[style]);
    }

    public static DateFormat getDateTimeInstance() {
        return getDateTimeInstance(DEFAULT, DEFAULT);
    }

    public static DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
        return new SimpleDateFormat(DATES[dateStyle] + " " + TIMES[timeStyle]);
    }

    public static DateFormat getDateTimeInstance(int dateStyle, int timeStyle, Locale locale) {
        checkAmerican(locale);
        return getDateTimeInstance(dateStyle, timeStyle);
    }

    private static void checkAmerican(Locale locale) {
        if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH)) {
            throw mrplay.internal.Unsupported.feature("the date styles of the locale " + locale);
        }
    }

    public abstract String format(Date date);

    public abstract Date parse(String text, ParsePosition position);

    public String format(Object value) {
        if (value instanceof Date) {
            return format((Date) value);
        }
        if (value instanceof Number) {
            return format(new Date(((Number) value).longValue()));
        }
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public Date parse(String text) throws ParseException {
        return (Date) parseFromStart(text, "date");
    }

    public Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public void setCalendar(java.util.Calendar calendar) {
        zone = calendar.getTimeZone();
        lenient = calendar.isLenient();
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone zone) {
        this.zone = zone;
    }

    public boolean isLenient() {
        return lenient;
    }

    public void setLenient(boolean lenient) {
        this.lenient = lenient;
    }
}
