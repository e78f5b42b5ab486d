package java.text;

import java.util.Date;
import java.util.Locale;

/** Prints and parses dates by a pattern such as "yyyy-MM-dd HH:mm:ss". */
public class SimpleDateFormat extends DateFormat {
    private static final long EIGHTY_YEARS = 29220 * 86400000L;

    private final String language;
    private String pattern;
    /** The start of the century in which a year of two digits falls. */
    private long centuryStart = System.currentTimeMillis() - EIGHTY_YEARS;

    public SimpleDateFormat() {
        this("M/d/yy h:mm a");
    }

    public SimpleDateFormat(String pattern) {
        language = "en";
        applyPattern(pattern);
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        language = locale.getLanguage();
        applyPattern(pattern);
    }

    public void applyPattern(String pattern) {
        load(pattern, language);
        this.pattern = pattern;
    }

    public String toPattern() {
        return pattern;
    }

    public Date get2DigitYearStart() {
        return new Date(centuryStart);
    }

    public void set2DigitYearStart(Date start) {
        centuryStart = start.getTime();
    }

    public String format(Date date) {
        return formatTime(date.getTime(), zone);
    }

    public Date parse(String text, ParsePosition position) {
        int start = position.getIndex();
        long time = parseTime(text, position, zone, lenient, centuryStart);
        return position.getIndex() == start ? null : new Date(time);
    }

    public boolean equals(Object other) {
        return other instanceof SimpleDateFormat && pattern.equals(((SimpleDateFormat) other).pattern);
    }

    public int hashCode() {
        return pattern.hashCode();
    }
}
