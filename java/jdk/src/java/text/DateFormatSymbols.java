package java.text;

import java.util.Calendar;
import java.util.Locale;

/** The names of months and days, indexed by Calendar's constants. */
public class DateFormatSymbols implements java.io.Serializable {
    private final Locale locale;

    public DateFormatSymbols() {
        this(Locale.getDefault());
    }

    public DateFormatSymbols(Locale locale) {
        this.locale = locale;
    }

    public static DateFormatSymbols getInstance() {
        return new DateFormatSymbols();
    }

    public static DateFormatSymbols getInstance(Locale locale) {
        return new DateFormatSymbols(locale);
    }

    private String[] names(int field, int style, int length) {
        Calendar calendar = Calendar.getInstance();
        String[] names = new String[length];
        for (int i = 0; i < length; i++) {
            calendar.setTimeInMillis(15 * 86400000L); // any day that every month has
            calendar.set(field, i);
            boolean exists = i >= calendar.getMinimum(field) && i <= calendar.getMaximum(field);
            names[i] = exists ? calendar.getDisplayName(field, style, locale) : "";
        }
        return names;
    }

    public String[] getMonths() {
        return names(Calendar.MONTH, Calendar.LONG, 13);
    }

    public String[] getShortMonths() {
        return names(Calendar.MONTH, Calendar.SHORT, 13);
    }

    public String[] getWeekdays() {
        return names(Calendar.DAY_OF_WEEK, Calendar.LONG, 8);
    }

    public String[] getShortWeekdays() {
        return names(Calendar.DAY_OF_WEEK, Calendar.SHORT, 8);
    }
}
