import java.util.Arrays;
import java.util.concurrent.Callable;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

public class Strings {
    public static void main(String[] args) {
        for (String s : new String[] {"", "abcabc", " a\tB c\n", "café 中文 é", "x😀y😀", "ΟΔΟΣ straße İ"}) {
            show(() -> s.length() + " " + s.hashCode() + " [" + s.trim() + "] " + s.toUpperCase() + s.toLowerCase());
            show(() -> s.indexOf('c') + " " + s.indexOf('c', 3) + " " + s.indexOf(0x1F600, 2) + " " + s.indexOf('文', -4));
            show(() -> s.indexOf("") + " " + s.indexOf("", 99) + " " + s.indexOf("bc", 2) + " " + s.indexOf("é", 4));
            show(() -> s.lastIndexOf('c') + " " + s.lastIndexOf("ab", 2) + " " + s.lastIndexOf("") + " " + s.lastIndexOf('a', -1));
            show(() -> s.startsWith("ca") + " " + s.startsWith("ca", 2) + " " + s.endsWith("é") + " " + s.contains("中"));
            show(() -> s.compareTo("abd") + " " + s.compareToIgnoreCase("CAFÉ") + " " + s.equalsIgnoreCase("ABCabc"));
            show(() -> s.replace('c', '中') + s.replace("bc", "") + s.replace("", "-") + s.concat("!"));
            show(() -> s.substring(1, 3).equals("af") + " " + s.codePointAt(1) + " " + s.codePointCount(0, s.length()));
            show(() -> Arrays.toString(s.getBytes()) + Arrays.toString(s.getBytes(StandardCharsets.ISO_8859_1)));
            show(() -> new String(s.toCharArray()).equals(s) + " " + s.codePoints().sum() + " " + s.chars().sum());
            show(() -> s.regionMatches(true, 3, "xABC", 1, 3) + " " + s.offsetByCodePoints(0, 3));
        }
        for (String s : new String[] {"", ",", "a", "a,b,,c,,", ",a", "中,文,", "a.b|c\td", "a，b"}) {
            show(() -> new Object[] {s.split(","), s.split(",").length, s.split(",", -1), s.split(",", 2), s.split(",", 1)});
            show(() -> new Object[] {s.split("\\."), s.split("\\|"), s.split("\\t"), s.split("，"), s.split("."), s.split("")});
        }
        show(() -> "abc".charAt(3));
        show(() -> "abc".substring(4));
        show(() -> "abc".substring(-1));
        show(() -> "abc".substring(2, 1));
        show(() -> "abc".substring(1, 7));
        show(() -> "abc".indexOf(null));
        show(() -> "abc".contains(null));
        show(() -> "abc".compareTo(null));
        show(() -> "abc".equals(null) + " " + "abc".equalsIgnoreCase(null));
        show(() -> new String(new byte[] {65, -28, -72, 66}, 0, 4));
        show(() -> new String(new byte[2], 1, 2));
        show(() -> new String(new char[2], -1, 2));
        show(() -> new String(new byte[] {-42, -48}, "GBK") + new String(new int[] {0x1F600, 65}, 0, 2));
        show(() -> "a".getBytes("nonesuch"));
        show(() -> String.join("-", "a", null, "c") + String.join(", ", Arrays.asList("x", "y")));
        show(() -> "title".toUpperCase(new Locale("tr")) + "TITLE".toLowerCase(Locale.ROOT));
        show(() -> String.valueOf((Object) null) + String.valueOf(1.5f) + String.valueOf('c') + String.valueOf(1L << 40));
        show(() -> (new String("ab") == "ab") + " " + (new String("ab").intern() == "ab") + " " + ("ab".trim() == "ab"));
        show(() -> String.CASE_INSENSITIVE_ORDER.compare("apple", "Banana"));
        show(() -> "😀".substring(0, 1).getBytes()[0]);
    }

    static void show(Callable<Object> action) {
        try {
            Object result = action.call();
            System.out.println(result instanceof Object[] ? Arrays.deepToString((Object[]) result) : result);
        } catch (Throwable thrown) {
            System.out.println(thrown);
        }
    }
}
