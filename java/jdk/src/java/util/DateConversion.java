package java.util;

import java.text.SimpleDateFormat;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;

/** Formatter's %t. */
final class DateConversion {
    private static final String LETTERS = "HIklMSLNpzZBbhAaCYyjmdeRTrDFc";
    private static final String[] PATTERNS = {
        "HH", "hh", "H", "h", "mm", "ss", "SSS", "SSS'000000'", "a", "Z", "z", "MMMM", "MMM", "MMM", "EEEE", "EEE",
        "yyyy", "yyyy", "yy", "DDD", "MM", "dd", "d", "HH:mm", "HH:mm:ss", "hh:mm:ss a", "MM/dd/yy", "yyyy-MM-dd",
        "EEE MMM dd HH:mm:ss z yyyy",
    };

    private DateConversion() {}

    /** Returns null if the value is no date or time. */
    static String format(Object value, char letter, Locale locale) {
        if (locale == null) {
            locale = Locale.getDefault();
        }
        String pattern = PATTERNS[Math.max(LETTERS.indexOf(letter), 0)];
        String text;
        if (value instanceof Long || value instanceof Date || value instanceof Calendar) {
            SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
            if (value instanceof Calendar) {
                format.setTimeZone(((Calendar) value).getTimeZone());
                value = ((Calendar) value).getTime();
            }
            long time = value instanceof Long ? (Long) value : ((Date) value).getTime();
            if (letter == 's' || letter == 'Q') {
                return Long.toString(letter == 's' ? time / 1000 : time);
            }
            text = format.format(new Date(time));
        } else if (value instanceof TemporalAccessor && letter != 's' && letter != 'Q') {
            text = DateTimeFormatter.ofPattern(letter == 'N' ? "SSSSSSSSS" : pattern, locale).format((TemporalAccessor) value);
        } else {
            return null;
        }
        return letter == 'p' ? text.toLowerCase() : letter == 'C' ? text.substring(0, 2) : text;
    }
}
