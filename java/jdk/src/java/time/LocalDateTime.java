package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

/** A date and a time of day, without a zone. */
public final class LocalDateTime implements Temporal, Comparable<LocalDateTime>, java.io.Serializable {
    public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN);
    public static final LocalDateTime MAX = of(LocalDate.MAX, LocalTime.MAX);

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static LocalDateTime now() {
        return now(ZoneId.systemDefault());
    }

    public static LocalDateTime now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(date, time);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute));
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second, int nano) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime ofEpochSecond(long seconds, int nano, ZoneOffset offset) {
        long local = seconds + offset.getTotalSeconds();
        return of(LocalDate.ofEpochDay(Math.floorDiv(local, Temporals.DAY_SECONDS)),
                LocalTime.ofNanoOfDay(Math.floorMod(local, Temporals.DAY_SECONDS) * Temporals.SECOND + nano));
    }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        return ofEpochSecond(instant.getEpochSecond(), instant.getNano(), zone.offsetAt(instant.getEpochSecond()));
    }

    public static LocalDateTime from(TemporalAccessor temporal) {
        return of(LocalDate.ofEpochDay(Temporals.need(temporal, ChronoField.EPOCH_DAY, "LocalDateTime")),
                LocalTime.ofNanoOfDay(Temporals.need(temporal, ChronoField.NANO_OF_DAY, "LocalDateTime")));
    }

    public static LocalDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalDateTime::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public LocalDate toLocalDate() {
        return date;
    }

    public LocalTime toLocalTime() {
        return time;
    }

    public int getYear() {
        return date.getYear();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public int getDayOfMonth() {
        return date.getDayOfMonth();
    }

    public int getDayOfYear() {
        return date.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return date.getDayOfWeek();
    }

    public int getHour() {
        return time.getHour();
    }

    public int getMinute() {
        return time.getMinute();
    }

    public int getSecond() {
        return time.getSecond();
    }

    public int getNano() {
        return time.getNano();
    }

    public boolean isSupported(ChronoField field) {
        return field.isDateBased() || field.isTimeBased();
    }

    public long getLong(ChronoField field) {
        return field.isTimeBased() ? time.getLong(field) : date.getLong(field);
    }

    public LocalDateTime withYear(int year) {
        return of(date.withYear(year), time);
    }

    public LocalDateTime withMonth(int month) {
        return of(date.withMonth(month), time);
    }

    public LocalDateTime withDayOfMonth(int dayOfMonth) {
        return of(date.withDayOfMonth(dayOfMonth), time);
    }

    public LocalDateTime withDayOfYear(int dayOfYear) {
        return of(date.withDayOfYear(dayOfYear), time);
    }

    public LocalDateTime withHour(int hour) {
        return of(date, time.withHour(hour));
    }

    public LocalDateTime withMinute(int minute) {
        return of(date, time.withMinute(minute));
    }

    public LocalDateTime withSecond(int second) {
        return of(date, time.withSecond(second));
    }

    public LocalDateTime withNano(int nano) {
        return of(date, time.withNano(nano));
    }

    public LocalDateTime truncatedTo(TemporalUnit unit) {
        return of(date, time.truncatedTo(unit));
    }

    public LocalDateTime with(TemporalAdjuster adjuster) {
        return (LocalDateTime) adjuster.adjustInto(this);
    }

    public LocalDateTime plus(long amount, TemporalUnit unit) {
        if (!unit.isTimeBased()) {
            return of(date.plus(amount, unit), time);
        }
        return ofInstant(toInstant(ZoneOffset.UTC).plus(amount, unit), ZoneOffset.UTC);
    }

    public LocalDateTime plus(TemporalAmount amount) {
        return (LocalDateTime) amount.addTo(this);
    }

    public LocalDateTime minus(TemporalAmount amount) {
        return (LocalDateTime) amount.subtractFrom(this);
    }

    public LocalDateTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalDateTime plusYears(long years) {
        return plus(years, ChronoUnit.YEARS);
    }

    public LocalDateTime minusYears(long years) {
        return plusYears(-years);
    }

    public LocalDateTime plusMonths(long months) {
        return plus(months, ChronoUnit.MONTHS);
    }

    public LocalDateTime minusMonths(long months) {
        return plusMonths(-months);
    }

    public LocalDateTime plusWeeks(long weeks) {
        return plus(weeks, ChronoUnit.WEEKS);
    }

    public LocalDateTime minusWeeks(long weeks) {
        return plusWeeks(-weeks);
    }

    public LocalDateTime plusDays(long days) {
        return plus(days, ChronoUnit.DAYS);
    }

    public LocalDateTime minusDays(long days) {
        return plusDays(-days);
    }

    public LocalDateTime plusHours(long hours) {
        return plus(hours, ChronoUnit.HOURS);
    }

    public LocalDateTime minusHours(long hours) {
        return plusHours(-hours);
    }

    public LocalDateTime plusMinutes(long minutes) {
        return plus(minutes, ChronoUnit.MINUTES);
    }

    public LocalDateTime minusMinutes(long minutes) {
        return plusMinutes(-minutes);
    }

    public LocalDateTime plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public LocalDateTime minusSeconds(long seconds) {
        return plusSeconds(-seconds);
    }

    public LocalDateTime plusNanos(long nanos) {
        return plus(nanos, ChronoUnit.NANOS);
    }

    public LocalDateTime minusNanos(long nanos) {
        return plusNanos(-nanos);
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDateTime last = from(end);
        if (unit.isTimeBased()) {
            return toInstant(ZoneOffset.UTC).until(last.toInstant(ZoneOffset.UTC), unit);
        }
        int direction = Integer.signum(last.date.compareTo(date));
        boolean dayIsShort = last.time.compareTo(time) == -direction;
        return date.until(dayIsShort ? last.date.minusDays(direction) : last.date, unit);
    }

    public long toEpochSecond(ZoneOffset offset) {
        return date.toEpochDay() * Temporals.DAY_SECONDS + time.toSecondOfDay() - offset.getTotalSeconds();
    }

    public Instant toInstant(ZoneOffset offset) {
        return Instant.ofEpochSecond(toEpochSecond(offset), getNano());
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.of(this, zone);
    }

    public int compareTo(LocalDateTime other) {
        int order = date.compareTo(other.date);
        return order != 0 ? order : time.compareTo(other.time);
    }

    public boolean isBefore(LocalDateTime other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(LocalDateTime other) {
        return compareTo(other) > 0;
    }

    public boolean isEqual(LocalDateTime other) {
        return compareTo(other) == 0;
    }

    public boolean equals(Object other) {
        return other instanceof LocalDateTime && compareTo((LocalDateTime) other) == 0;
    }

    public int hashCode() {
        return date.hashCode() ^ time.hashCode();
    }

    public String toString() {
        return date + "T" + time;
    }
}
