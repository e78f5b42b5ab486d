package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

/** A date and a time of day in a zone. */
public final class ZonedDateTime implements Temporal, Comparable<ZonedDateTime>, java.io.Serializable {
    private final LocalDateTime local;
    private final ZoneOffset offset;
    private final ZoneId zone;

    private ZonedDateTime(long seconds, int nano, ZoneId zone) {
        this.zone = zone;
        offset = zone.offsetAt(seconds);
        local = LocalDateTime.ofEpochSecond(seconds, nano, offset);
    }

    public static ZonedDateTime now() {
        return now(ZoneId.systemDefault());
    }

    public static ZonedDateTime now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
        return new ZonedDateTime(instant.getEpochSecond(), instant.getNano(), zone);
    }

    /** A time that the clocks skip or repeat has the offset from before the change. */
    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) {
        ZoneOffset before = zone.offsetAt(local.toEpochSecond(ZoneOffset.UTC) - Temporals.DAY_SECONDS);
        ZonedDateTime early = ofInstant(local.toInstant(before), zone);
        if (early.offset.equals(before)) {
            return early;
        }
        ZonedDateTime late = ofInstant(local.toInstant(early.offset), zone);
        return late.local.equals(local) ? late : early;
    }

    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) {
        return of(LocalDateTime.of(date, time), zone);
    }

    public static ZonedDateTime of(int year, int month, int day, int hour, int minute, int second, int nano, ZoneId zone) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    public static ZonedDateTime from(TemporalAccessor temporal) {
        Temporals.need(temporal, ChronoField.INSTANT_SECONDS, "ZonedDateTime");
        return ofInstant(Instant.from(temporal), ZoneId.from(temporal));
    }

    public static ZonedDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME);
    }

    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, ZonedDateTime::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public ZoneId getZone() {
        return zone;
    }

    public ZoneOffset getOffset() {
        return offset;
    }

    public LocalDateTime toLocalDateTime() {
        return local;
    }

    public LocalDate toLocalDate() {
        return local.toLocalDate();
    }

    public LocalTime toLocalTime() {
        return local.toLocalTime();
    }

    public int getYear() {
        return local.getYear();
    }

    public int getMonthValue() {
        return local.getMonthValue();
    }

    public Month getMonth() {
        return local.getMonth();
    }

    public int getDayOfMonth() {
        return local.getDayOfMonth();
    }

    public int getDayOfYear() {
        return local.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return local.getDayOfWeek();
    }

    public int getHour() {
        return local.getHour();
    }

    public int getMinute() {
        return local.getMinute();
    }

    public int getSecond() {
        return local.getSecond();
    }

    public int getNano() {
        return local.getNano();
    }

    public long toEpochSecond() {
        return local.toEpochSecond(offset);
    }

    public Instant toInstant() {
        return local.toInstant(offset);
    }

    public boolean isSupported(ChronoField field) {
        return true;
    }

    public long getLong(ChronoField field) {
        return field == ChronoField.INSTANT_SECONDS ? toEpochSecond()
                : field == ChronoField.OFFSET_SECONDS ? offset.getTotalSeconds() : local.getLong(field);
    }

    public ZonedDateTime withZoneSameInstant(ZoneId zone) {
        return ofInstant(toInstant(), zone);
    }

    public ZonedDateTime withZoneSameLocal(ZoneId zone) {
        return of(local, zone);
    }

    public ZonedDateTime truncatedTo(TemporalUnit unit) {
        return of(local.truncatedTo(unit), zone);
    }

    public ZonedDateTime with(TemporalAdjuster adjuster) {
        return (ZonedDateTime) adjuster.adjustInto(this);
    }

    public ZonedDateTime plus(long amount, TemporalUnit unit) {
        return unit.isTimeBased() ? ofInstant(toInstant().plus(amount, unit), zone) : of(local.plus(amount, unit), zone);
    }

    public ZonedDateTime plus(TemporalAmount amount) {
        return (ZonedDateTime) amount.addTo(this);
    }

    public ZonedDateTime minus(TemporalAmount amount) {
        return (ZonedDateTime) amount.subtractFrom(this);
    }

    public ZonedDateTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public ZonedDateTime plusYears(long years) {
        return plus(years, ChronoUnit.YEARS);
    }

    public ZonedDateTime minusYears(long years) {
        return plusYears(-years);
    }

    public ZonedDateTime plusMonths(long months) {
        return plus(months, ChronoUnit.MONTHS);
    }

    public ZonedDateTime minusMonths(long months) {
        return plusMonths(-months);
    }

    public ZonedDateTime plusWeeks(long weeks) {
        return plus(weeks, ChronoUnit.WEEKS);
    }

    public ZonedDateTime minusWeeks(long weeks) {
        return plusWeeks(-weeks);
    }

    public ZonedDateTime plusDays(long days) {
        return plus(days, ChronoUnit.DAYS);
    }

    public ZonedDateTime minusDays(long days) {
        return plusDays(-days);
    }

    public ZonedDateTime plusHours(long hours) {
        return plus(hours, ChronoUnit.HOURS);
    }

    public ZonedDateTime minusHours(long hours) {
        return plusHours(-hours);
    }

    public ZonedDateTime plusMinutes(long minutes) {
        return plus(minutes, ChronoUnit.MINUTES);
    }

    public ZonedDateTime minusMinutes(long minutes) {
        return plusMinutes(-minutes);
    }

    public ZonedDateTime plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public ZonedDateTime minusSeconds(long seconds) {
        return plusSeconds(-seconds);
    }

    public long until(Temporal end, TemporalUnit unit) {
        return unit.isTimeBased() ? toInstant().until(end, unit) : local.until(from(end).withZoneSameInstant(zone), unit);
    }

    public boolean isBefore(ZonedDateTime other) {
        return toInstant().isBefore(other.toInstant());
    }

    public boolean isAfter(ZonedDateTime other) {
        return other.isBefore(this);
    }

    public boolean isEqual(ZonedDateTime other) {
        return toInstant().equals(other.toInstant());
    }

    public int compareTo(ZonedDateTime other) {
        return !isEqual(other) ? toInstant().compareTo(other.toInstant())
                : !local.equals(other.local) ? local.compareTo(other.local) : zone.getId().compareTo(other.zone.getId());
    }

    public boolean equals(Object other) {
        return other instanceof ZonedDateTime && compareTo((ZonedDateTime) other) == 0;
    }

    public int hashCode() {
        return local.hashCode() ^ offset.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3);
    }

    public String toString() {
        return local.toString() + offset + (zone instanceof ZoneOffset ? "" : "[" + zone + "]");
    }
}
