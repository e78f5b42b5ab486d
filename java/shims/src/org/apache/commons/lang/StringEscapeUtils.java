package org.apache.commons.lang;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** Escapes and unescapes text for HTML, XML, Java, SQL and CSV. Null stays null. */
public class StringEscapeUtils {

    // A number gives the code of the next name; the names after it count upwards.

    private static final Entities XML = new Entities("34 quot 38 amp apos 60 lt 62 gt");
    private static final Entities HTML =
            new Entities(
                    "34 quot 38 amp 60 lt 62 gt 160 nbsp iexcl cent pound curren yen brvbar sect "
                            + "uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute micro para "
                            + "middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc "
                            + "Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc "
                            + "Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute "
                            + "Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig "
                            + "ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve "
                            + "oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn "
                            + "yuml 338 OElig oelig 352 Scaron scaron 376 Yuml 402 fnof 710 circ 732 tilde "
                            + "913 Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi "
                            + "Omicron Pi Rho 931 Sigma Tau Upsilon Phi Chi Psi Omega 945 alpha beta gamma "
                            + "delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf "
                            + "sigma tau upsilon phi chi psi omega 977 thetasym upsih 982 piv 8194 ensp emsp "
                            + "8201 thinsp 8204 zwnj zwj lrm rlm 8211 ndash mdash 8216 lsquo rsquo sbquo 8220 "
                            + "ldquo rdquo bdquo 8224 dagger Dagger bull 8230 hellip 8240 permil 8242 prime "
                            + "Prime 8249 lsaquo rsaquo 8254 oline 8260 frasl 8364 euro 8465 image 8472 "
                            + "weierp 8476 real 8482 trade 8501 alefsym 8592 larr uarr rarr darr harr 8629 "
                            + "crarr 8656 lArr uArr rArr dArr hArr 8704 forall 8706 part exist 8709 empty "
                            + "8711 nabla isin notin 8715 ni 8719 prod 8721 sum minus 8727 lowast 8730 radic "
                            + "8733 prop infin 8736 ang 8743 and or cap cup int 8756 there4 8764 sim 8773 "
                            + "cong 8776 asymp 8800 ne equiv 8804 le ge 8834 sub sup nsub 8838 sube supe 8853 "
                            + "oplus 8855 otimes 8869 perp 8901 sdot 8968 lceil rceil lfloor rfloor 9001 lang "
                            + "rang 9674 loz 9824 spades 9827 clubs 9829 hearts diams ");
    private static final String CONTROLS = "\b\t\n\f\r\"\\";
    private static final String CONTROL_LETTERS = "btnfr\"\\";

    public static String escapeHtml(String s) {
        return escape(s, HTML::escape);
    }

    public static String unescapeHtml(String s) {
        return HTML.unescape(s);
    }

    public static String escapeXml(String s) {
        return escape(s, XML::escape);
    }

    public static String unescapeXml(String s) {
        return XML.unescape(s);
    }

    public static String escapeJava(String s) {
        return escape(
                s,
                c -> {
                    int control = CONTROLS.indexOf(c);
                    if (control >= 0) {
                        return "\\" + CONTROL_LETTERS.charAt(control);
                    }
                    return c < ' ' || c > 127
                            ? String.format("\\u%04X", c)
                            : String.valueOf((char) c);
                });
    }

    public static String unescapeJava(String s) {
        if (s == null) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < s.length(); i++) {
            char c = s.charAt(i);
            if (c != '\\' || i + 1 == s.length()) {
                text.append(c);
            } else if (s.charAt(++i) != 'u') {
                int control = CONTROL_LETTERS.indexOf(s.charAt(i));
                text.append(control < 0 ? s.charAt(i) : CONTROLS.charAt(control));
            } else {
                i += 4;
                if (i < s.length()) {
                    text.append((char) Integer.parseInt(s.substring(i - 3, i + 1), 16));
                }
            }
        }
        return text.toString();
    }

    public static String escapeSql(String s) {
        return StringUtils.replace(s, "'", "''");
    }

    public static String escapeCsv(String s) {
        return needsQuotes(s) ? '"' + s.replace("\"", "\"\"") + '"' : s;
    }

    public static String unescapeCsv(String s) {
        boolean quoted = StringUtils.length(s) > 1 && s.startsWith("\"") && s.endsWith("\"");
        String inside = StringUtils.substring(s, 1, -1);
        return quoted && needsQuotes(inside) ? inside.replace("\"\"", "\"") : s;
    }

    private static boolean needsQuotes(String s) {
        return StringUtils.containsAny(s, ",\"\r\n");
    }

    private static String escape(String s, IntFunction<String> escaper) {
        if (s == null) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < s.length(); i++) {
            text.append(escaper.apply(s.charAt(i)));
        }
        return text.toString();
    }

    private static final class Entities {
        private final Map<String, Integer> codes = new HashMap<String, Integer>();
        private final Map<Integer, String> names = new HashMap<Integer, String>();

        Entities(String table) {
            int code = 0;
            for (String word : table.split(" ")) {
                if (Character.isDigit(word.charAt(0))) {
                    code = Integer.parseInt(word);
                } else {
                    codes.put(word, code);
                    names.put(code++, word);
                }
            }
        }

        String escape(int c) {
            if (names.containsKey(c)) {
                return "&" + names.get(c) + ";";
            }
            return c > 127 ? "&#" + c + ";" : String.valueOf((char) c);
        }

        String unescape(String s) {
            if (s == null) {
                return null;
            }
            StringBuilder text = new StringBuilder();
            int done = 0;
            for (int start = s.indexOf('&'); start >= 0; start = s.indexOf('&', start + 1)) {
                int end = s.indexOf(';', start);
                int code = end < 0 ? -1 : decode(s.substring(start + 1, end));
                if (code >= 0 && code <= 0xffff) {
                    text.append(s.substring(done, start)).append((char) code);
                    done = end + 1;
                }
            }
            return text.append(s.substring(done)).toString();
        }

        private int decode(String name) {
            if (!name.startsWith("#")) {
                return codes.getOrDefault(name, -1);
            }
            boolean hex = name.startsWith("#x") || name.startsWith("#X");
            try {
                return Integer.parseInt(name.substring(hex ? 2 : 1), hex ? 16 : 10);
            } catch (NumberFormatException e) {
                return -1;
            }
        }
    }
}
