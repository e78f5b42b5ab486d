import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

public class JavaTimeExamples {
    interface Attempt {
        Object run() throws Exception;
    }

    static void show(Attempt attempt) {
        try {
            System.out.println(attempt.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static DateTimeFormatter of(String pattern) {
        return DateTimeFormatter.ofPattern(pattern);
    }

    public static void main(String[] args) {
        for (String text : new String[] {"2020-02-29", "2021-02-29", "2020-04-31", "2020-13-01", "2020-01-32", "2020-1-5", "2020-01-05 x", "20200105", "", "date"}) {
            show(() -> LocalDate.parse(text));
            show(() -> LocalDate.parse(text, of("yyyy-MM-dd")));
        }
        show(() -> LocalDate.parse("20200105", of("yyyyMMdd")) + " " + LocalDate.parse("1/5/99", of("M/d/yy")) + " " + LocalDate.parse("5 July 2020", of("d MMMM y")));
        show(() -> LocalDate.parse("05-JUL-2020", of("dd-MMM-yyyy")));
        show(() -> LocalDateTime.parse("2020-01-05", of("yyyy-MM-dd")));
        show(() -> LocalDateTime.parse("2020-01-05 24:00:00", of("yyyy-MM-dd HH:mm:ss")) + " " + LocalTime.parse("12:05 AM", of("h:mm a")));
        show(() -> LocalDateTime.parse("2020-01-05 10:00:00"));
        show(() -> LocalDateTime.parse("2020-01-05 10:00:00.120", of("yyyy-MM-dd HH:mm:ss[.SSS]")).format(DateTimeFormatter.ISO_DATE_TIME));
        show(() -> ZonedDateTime.parse("01/Jul/1995:00:00:01 -0400", of("dd/MMM/yyyy:HH:mm:ss Z")).withZoneSameInstant(ZoneId.of("UTC+8")));
        show(() -> Instant.parse("2020-01-05T10:00:00.5Z").toEpochMilli() + " " + Instant.ofEpochSecond(-1) + " " + Instant.EPOCH.plus(Duration.ofDays(2)));
        show(() -> of("yyyy-MM-dd").format(Instant.EPOCH));
        show(() -> of("yyyy-MM-dd HH").withZone(ZoneId.systemDefault()).format(Instant.EPOCH) + " " + ZoneId.systemDefault().equals(ZoneOffset.UTC));
        LocalDate date = LocalDate.of(2020, Month.JANUARY, 31);
        show(() -> date.format(of("HH:mm")));
        show(() -> date.plus(1, ChronoUnit.HOURS));
        show(() -> of("yyyy-MM-ddTHH"));
        show(() -> date.plusMonths(1) + " " + date.getDayOfWeek() + " " + date.getMonth().getDisplayName(TextStyle.SHORT, Locale.US) + " " + date.toEpochDay()
                + " " + date.hashCode() + " " + date.with(DayOfWeek.MONDAY) + " " + date.atStartOfDay() + " " + date.get(ChronoField.ALIGNED_WEEK_OF_YEAR)
                + " " + date.format(DateTimeFormatter.BASIC_ISO_DATE) + " " + YearMonth.from(date).plusMonths(1).atEndOfMonth() + " " + YearMonth.parse("2020-03")
                + " " + date.minus(Period.ofWeeks(1)) + " " + LocalDate.of(-5, 1, 1) + " " + String.format("%tB", date));
        show(() -> date.with(TemporalAdjusters.next(DayOfWeek.FRIDAY)) + " " + date.with(TemporalAdjusters.previousOrSame(DayOfWeek.SATURDAY))
                + " " + date.with(TemporalAdjusters.previous(DayOfWeek.FRIDAY)) + " " + date.atTime(1, 2).with(TemporalAdjusters.lastDayOfYear()));
        show(() -> LocalTime.of(24, 0));
        show(() -> LocalTime.parse("23:59:30").plusSeconds(45) + " " + LocalTime.NOON.format(DateTimeFormatter.ISO_LOCAL_TIME) + " " + LocalTime.MAX.truncatedTo(ChronoUnit.HOURS));
        show(() -> Duration.ofMillis(-1500) + " " + Duration.ofSeconds(3700).dividedBy(3) + " " + Duration.ZERO + " " + Duration.ofHours(50).toDays() + " " + Duration.ofSeconds(10));
        show(() -> Duration.between(date, date.plusDays(1)));
    }
}
