import java.util.Arrays;
import org.apache.commons.lang.StringEscapeUtils;
import org.apache.commons.lang.StringUtils;

/** The string helpers of Commons Lang over awkward inputs. */
public class Strings {
    static final String[] TEXTS = {
        null, "", " ", "12", " a b\t c\r\n", ",a,,b;c,", "a::b::::c::", "Hello, World"
    };
    static final String[] PARTS = {null, "", ",", ",;", "::", "l"};

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values).replace("\r", "\\r").replace("\n", "\\n"));
    }

    public static void main(String[] args) {
        for (String s : TEXTS) {
            show(
                    StringUtils.isBlank(s),
                    StringUtils.isNotEmpty(s),
                    StringUtils.isNumeric(s),
                    StringUtils.isAlphaSpace(s),
                    StringUtils.trimToNull(s),
                    StringUtils.strip(s),
                    StringUtils.split(s),
                    StringUtils.splitPreserveAllTokens(s, ','),
                    StringUtils.chomp(s),
                    StringUtils.chop(s),
                    StringUtils.deleteWhitespace(s),
                    StringUtils.normalizeSpace(s),
                    StringUtils.capitalize(s),
                    StringUtils.swapCase(s),
                    StringUtils.reverseDelimited(s, ','),
                    StringUtils.abbreviate(s, 6),
                    StringUtils.substring(s, -3, 11),
                    StringUtils.right(s, 3),
                    StringUtils.mid(s, 1, 2),
                    StringUtils.center(s, 7, "ab"),
                    StringUtils.leftPad(s, 4, '0'),
                    StringUtils.repeat(s, 2));
            for (String p : PARTS) {
                show(
                        StringUtils.split(s, p),
                        StringUtils.split(s, p, 2),
                        StringUtils.splitPreserveAllTokens(s, p),
                        StringUtils.splitPreserveAllTokens(s, p, 3),
                        StringUtils.splitByWholeSeparator(s, p),
                        StringUtils.splitByWholeSeparatorPreserveAllTokens(s, p),
                        StringUtils.substringBefore(s, p),
                        StringUtils.substringAfter(s, p),
                        StringUtils.substringBeforeLast(s, p),
                        StringUtils.substringAfterLast(s, p),
                        StringUtils.substringBetween(s, p),
                        StringUtils.substringsBetween(s, p, p),
                        StringUtils.strip(s, p),
                        StringUtils.countMatches(s, p),
                        StringUtils.ordinalIndexOf(s, p, 2),
                        StringUtils.containsAny(s, p),
                        StringUtils.containsOnly(s, p),
                        StringUtils.endsWith(s, p),
                        StringUtils.removeStart(s, p),
                        StringUtils.removeEnd(s, p),
                        StringUtils.replace(s, p, "_"),
                        StringUtils.replaceOnce(s, p, "_"),
                        StringUtils.replaceChars(s, p, "_"));
            }
        }
        show(
                StringUtils.join(new Object[] {1, null, "c"}, ','),
                StringUtils.join(Arrays.asList(1, 2), "--"),
                StringUtils.join(TEXTS, "|", 3, 4),
                StringUtils.getLevenshteinDistance("kitten", "sitting"),
                StringUtils.replaceEach(
                        "abcab", new String[] {"ab", "c"}, new String[] {"c", "ab"}));
        for (String s :
                new String[] {
                    null,
                    "<a href='x'>\"\u00e9\u4e2d\u20ac\"</a>,\t\\",
                    "&lt;p&gt;&amp;amp; &apos;&#65;&#x4e2d;&euro;&bogus; a & b &hearts;",
                    "\"a\"\"b\\u0041\\n\""
                }) {
            show(
                    StringEscapeUtils.escapeHtml(s),
                    StringEscapeUtils.unescapeHtml(s),
                    StringEscapeUtils.escapeXml(s),
                    StringEscapeUtils.unescapeXml(s),
                    StringEscapeUtils.escapeJava(s),
                    StringEscapeUtils.unescapeJava(s),
                    StringEscapeUtils.escapeCsv(s),
                    StringEscapeUtils.unescapeCsv(s),
                    StringEscapeUtils.escapeSql(s));
        }
    }
}
