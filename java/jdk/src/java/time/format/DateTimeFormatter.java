package java.time.format;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Function;

/** Prints and parses the values of java.time by a pattern. */
public final class DateTimeFormatter {
    /** In a built-in pattern, f is the second's fraction, if it has one. */
    private static final String TIME = "HH:mm[:ssf]";
    private static final String DATE_TIME = "uuuu-MM-dd'T'" + TIME;

    public static final DateTimeFormatter ISO_LOCAL_DATE = builtin("uuuu-MM-dd");
    public static final DateTimeFormatter ISO_DATE = builtin("uuuu-MM-dd[XXX]");
    public static final DateTimeFormatter BASIC_ISO_DATE = builtin("uuuuMMdd[XX]");
    public static final DateTimeFormatter ISO_LOCAL_TIME = builtin(TIME);
    public static final DateTimeFormatter ISO_TIME = builtin(TIME + "[XXX]");
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = builtin(DATE_TIME);
    public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = builtin(DATE_TIME + "XXX");
    public static final DateTimeFormatter ISO_ZONED_DATE_TIME = builtin(DATE_TIME + "XXX['['VV']']");
    public static final DateTimeFormatter ISO_DATE_TIME = builtin(DATE_TIME + "[XXX['['VV']']]");
    public static final DateTimeFormatter ISO_INSTANT = builtin("uuuu-MM-dd'T'HH:mm:ssf'Z'").withZone(ZoneOffset.UTC);

    private final String pattern;
    private final boolean builtin;
    private final Locale locale;
    private final ZoneId zone;

    private DateTimeFormatter(String pattern, boolean builtin, Locale locale, ZoneId zone) {
        this.pattern = pattern;
        this.builtin = builtin;
        this.locale = locale;
        this.zone = zone;
        load(pattern, builtin, locale == null ? "en" : locale.getLanguage());
    }

    private static DateTimeFormatter builtin(String pattern) {
        return new DateTimeFormatter(pattern, true, null, null);
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return new DateTimeFormatter(pattern, false, null, null);
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        return new DateTimeFormatter(pattern, false, locale, null);
    }

    public Locale getLocale() {
        return locale == null ? Locale.getDefault() : locale;
    }

    public DateTimeFormatter withLocale(Locale locale) {
        return new DateTimeFormatter(pattern, builtin, locale, zone);
    }

    public ZoneId getZone() {
        return zone;
    }

    public DateTimeFormatter withZone(ZoneId zone) {
        return new DateTimeFormatter(pattern, builtin, locale, zone);
    }

    public String format(TemporalAccessor value) {
        if (this == ISO_INSTANT) {
            return Instant.from(value).toString();
        }
        if (zone != null && value.isSupported(ChronoField.INSTANT_SECONDS)) {
            value = Instant.from(value).atZone(zone);
        }
        long day = Long.MIN_VALUE;
        if (value.isSupported(ChronoField.EPOCH_DAY)) {
            day = value.getLong(ChronoField.EPOCH_DAY);
        } else if (value instanceof java.time.YearMonth) {
            if (pattern.replaceAll("'[^']*'", "").contains("d")) {
                throw new UnsupportedTemporalTypeException("Unsupported field: DayOfMonth");
            }
            day = ((java.time.YearMonth) value).atDay(1).toEpochDay();
        }
        long nanoOfDay = value.isSupported(ChronoField.NANO_OF_DAY) ? value.getLong(ChronoField.NANO_OF_DAY) : -1;
        if (!(value instanceof ZonedDateTime)) {
            return render(day, nanoOfDay, null, null, 0);
        }
        ZonedDateTime zoned = (ZonedDateTime) value;
        String id = zoned.getZone().getId();
        String text = render(day, nanoOfDay, TimeZone.getTimeZone(zoned.getZone()), id, zoned.getOffset().getTotalSeconds());
        return builtin && zoned.getZone() instanceof ZoneOffset ? text.replace("[" + id + "]", "") : text;
    }

    public TemporalAccessor parse(CharSequence text) {
        return parse(text, parsed -> parsed);
    }

    public <T> T parse(CharSequence text, Function<TemporalAccessor, T> query) {
        String input = text.toString();
        Parsed parsed = new Parsed();
        int end = read(input, parsed);
        if (end < 0) {
            throw failure(input, " at index " + ~end, ~end, null);
        }
        if (end < input.length()) {
            throw failure(input, ", unparsed text found at index " + end, end, null);
        }
        try {
            parsed.resolve(builtin, zone);
            return query.apply(parsed);
        } catch (DateTimeException e) {
            throw failure(input, ": " + e.getMessage(), 0, e);
        }
    }

    private static DateTimeParseException failure(String text, String detail, int index, Throwable cause) {
        String shown = text.length() > 64 ? text.substring(0, 64) + "..." : text;
        return new DateTimeParseException("Text '" + shown + "' could not be parsed" + detail, text, index, cause);
    }
}
