import java.sql.Timestamp;
import java.text.*;
import java.util.*;

public class DateExamples {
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

    static void parse(String pattern, String... texts) {
        for (String text : texts) {
            show(() -> {
                SimpleDateFormat format = new SimpleDateFormat(pattern);
                format.set2DigitYearStart(new Date(-631152000000L));
                ParsePosition position = new ParsePosition(0);
                Date date = format.parse(text, position);
                format.setLenient(false);
                return text + " -> " + (date == null ? "at " + position.getErrorIndex() : date + " " + date.getTime() + " " + position.getIndex())
                        + " " + (format.parse(text, new ParsePosition(0)) != null);
            });
        }
    }

    public static void main(String[] args) throws Exception {
        Date date = new Date(1577664309045L);
        for (String pattern : new String[] {"yyyy-MM-dd HH:mm:ss.SSS", "YYYY-MM-DD hh:mm a", "y yy yyy M MMM MMMM E EEEE G u F w W k K S", "z zzzz Z X XX XXX",
            "yyyy\u5e74M\u6708 'T''s' ''", "yyyy-MM-ddTHH", "'open", "XXXX"}) {
            show(() -> new SimpleDateFormat(pattern).format(date));
        }
        show(() -> new SimpleDateFormat("MMM EEEE a", Locale.CHINA).format(date));
        for (String id : new String[] {"GMT+8", "GMT-03:30", "UTC+8", "Asia/Shanghai", "America/New_York", "Europe/London", "PST", "Asia/Kolkata"}) {
            SimpleDateFormat format = new SimpleDateFormat("MM-dd HH:mm z zzzz XXX");
            format.setTimeZone(TimeZone.getTimeZone(id));
            show(() -> format.getTimeZone().getID() + " " + format.format(date) + " " + format.format(1593561600000L));
        }
        parse("yyyy-MM-dd", "2020-02-30", "2020-13-1", " 2020- 1- 5 rest", "20-1-1", "2020/01/01", "", "2020-01", "2020--1-1", "1582-10-04", "date");
        parse("yyyyMMddHHmmss", "20200102030405", "2020010203040", "20200102", "2020-01-02 03:04:05");
        parse("dd/MMM/yyyy:HH:mm:ss Z", "01/Jul/1995:00:00:01 -0400", "1/JULY/1995:0:0:1 GMT+8:00", "01/Jul/1995:00:00:01 PDT", "01/07/1995:00:00:01 +0000");
        parse("M/d/yy h:mm a", "1/2/49 12:05 AM", "1/2/50 12:05 pm", "1/2/2003 13:05 PM", "1/2/3 1:05 XM");
        parse("yyyy-mm-dd hh:MM", "2020-07-15 12:30");
        parse("YYYY-MM-dd", "2020-07-15");
        parse("yyyy-MM-DD", "2020-07-15");
        parse("EEE MMM dd HH:mm:ss zzz yyyy", "Wed Aug 27 13:08:45 +0000 2008", "Mon Aug 27 13:08:45 CST 2008");
        parse("yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "2020-01-02T03:04:05.6Z", "2020-01-02T03:04:05.123456+08:00");
        parse("HH:mm", "25:61", "7:05");
        parse("EEE", "Fri");
        show(() -> new SimpleDateFormat("yyyy-MM-dd").parse("x"));
        show(() -> new SimpleDateFormat("yyyy").format("2020"));
        show(() -> DateFormat.getDateInstance().format(date) + " " + DateFormat.getDateTimeInstance(0, 0).format(date) + " " + new SimpleDateFormat().format(date));
        show(() -> date.getYear() + " " + date.getMonth() + " " + date.getDate() + " " + date.getDay() + " " + date.getHours() + " " + date.hashCode()
                + " " + date.toGMTString() + " " + date.toLocaleString() + " " + new Date(99, 13, 32) + " " + date.toInstant());
        Calendar c = new GregorianCalendar(2020, Calendar.JANUARY, 31, 23, 0);
        c.add(Calendar.MONTH, 1);
        show(() -> c.getTime() + " " + c.getActualMaximum(Calendar.DATE) + " " + c.getDisplayName(Calendar.MONTH, Calendar.LONG, Locale.US));
        c.set(Calendar.DAY_OF_WEEK, Calendar.MONDAY);
        show(() -> c.getTime() + " " + c.get(Calendar.WEEK_OF_YEAR));
        c.clear();
        show(() -> c.getTime());
        c.setLenient(false);
        c.set(2021, 1, 29);
        show(() -> c.getTime());
        show(() -> Timestamp.valueOf("2020-01-02 03:04:05.0600") + " " + new Timestamp(0) + " " + java.sql.Date.valueOf("2020-1-2").getTime());
        show(() -> Timestamp.valueOf("2020-01-02"));
        for (String text : new String[] {"12/31/2020", "2020/1/2 15:04:05", "Jan 2, 2020 3:04 PM", "Thu, 02 Jan 2020 03:04:05 GMT", date.toString(), "2020-01-02"}) {
            show(() -> new Date(text));
        }
        show(() -> Arrays.toString(new DateFormatSymbols().getMonths()) + Arrays.toString(new DateFormatSymbols().getShortWeekdays()));
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+8"));
        show(() -> date + " " + date.getHours() + " " + Locale.CHINA + Locale.US.hashCode());
    }
}
