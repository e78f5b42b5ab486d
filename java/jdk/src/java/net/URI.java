package java.net;

import java.util.ArrayList;
import java.util.List;

/** A URI as in RFC 2396. Its parts are held as written, and are null if absent. */
public final class URI implements Comparable<URI>, java.io.Serializable {
    private static final String LABEL = "(?:[A-Za-z0-9][A-Za-z0-9-]*)?[A-Za-z0-9]";
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)";
    private static final String HOST = "\\[[0-9A-Fa-f:.]+\\]|" + OCTET + "(?:\\." + OCTET + "){3}|" + LABEL + "\\.?|(?:"
            + LABEL + "\\.)+(?=[A-Za-z])" + LABEL + "\\.?";

    private String text;
    private String scheme;
    private String specific;
    private String authority;
    private String userInfo;
    private String host;
    private int port = -1;
    private String path;
    private String query;
    private String fragment;

    public URI(String text) throws URISyntaxException {
        this.text = text;
        int end = find(0, text.length(), "#");
        int colon = find(0, end, ":/?");
        int start = 0;
        if (colon < end && text.charAt(colon) == ':') {
            scheme = parseScheme(colon);
            start = colon + 1;
        }
        specific = text.substring(start, end);
        if (scheme == null || specific.startsWith("/")) {
            parseHierarchy(start, end);
        } else if (checked(start, end, Escapes.ANY, "opaque part").isEmpty()) {
            throw new URISyntaxException(text, "Expected scheme-specific part", start);
        }
        if (end < text.length()) {
            fragment = checked(end + 1, text.length(), Escapes.ANY, "fragment");
        }
    }

    public URI(String scheme, String specific, String fragment) throws URISyntaxException {
        this(join(scheme, null, quote(specific, Escapes.ANY), null, quote(fragment, Escapes.ANY)));
    }

    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
        this(scheme, null, host, -1, path, null, fragment);
    }

    public URI(String scheme, String userInfo, String host, int port, String path, String query, String fragment)
            throws URISyntaxException {
        this(scheme, host == null ? null : (userInfo == null ? "" : userInfo + "@") + host + (port == -1 ? "" : ":" + port),
                path, query, fragment);
    }

    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        this(absolute(scheme, path, join(scheme, quote(authority, Escapes.AUTHORITY),
                path == null ? null : Escapes.quote(path, Escapes.PATH, false), quote(query, Escapes.ANY), quote(fragment, Escapes.ANY))));
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static String quote(String part, String marks) {
        return part == null ? null : Escapes.quote(part, marks, true);
    }

    private static String absolute(String scheme, String path, String whole) throws URISyntaxException {
        if (scheme != null && path != null && !path.isEmpty() && !path.startsWith("/")) {
            throw new URISyntaxException(whole, "Relative path in absolute URI");
        }
        return whole;
    }

    private static String join(String scheme, String authority, String path, String query, String fragment) {
        return (scheme == null ? "" : scheme + ":") + (authority == null ? "" : "//" + authority) + (path == null ? "" : path)
                + (query == null ? "" : "?" + query) + (fragment == null ? "" : "#" + fragment);
    }

    private int find(int start, int end, String stops) {
        while (start < end && stops.indexOf(text.charAt(start)) < 0) {
            start++;
        }
        return start;
    }

    private String checked(int start, int end, String marks, String part) throws URISyntaxException {
        for (int i = start; i < end; i++) {
            if (text.charAt(i) == '%' && !Escapes.isEscape(text, i)) {
                throw new URISyntaxException(text, "Malformed escape pair", i);
            }
            if (text.charAt(i) != '%' && !Escapes.isAllowed(text.charAt(i), marks)) {
                throw new URISyntaxException(text, "Illegal character in " + part, part.equals("authority") ? start : i);
            }
        }
        return text.substring(start, end);
    }

    private String parseScheme(int end) throws URISyntaxException {
        if (end == 0) {
            throw new URISyntaxException(text, "Expected scheme name", 0);
        }
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            if (c >= 0x80 || !Escapes.isAllowed(c, "+-.") || i == 0 && c < 'A') {
                throw new URISyntaxException(text, "Illegal character in scheme name", i);
            }
        }
        return text.substring(0, end);
    }

    private void parseHierarchy(int start, int end) throws URISyntaxException {
        if (text.startsWith("//", start)) {
            int stop = find(start + 2, end, "/?");
            if (stop > start + 2) {
                authority = checked(start + 2, stop, Escapes.AUTHORITY, "authority");
                parseServer();
            } else if (stop == text.length()) {
                throw new URISyntaxException(text, "Expected authority", stop);
            }
            start = stop;
        }
        int mark = find(start, end, "?");
        path = checked(start, mark, Escapes.PATH, "path");
        if (mark < end) {
            query = checked(mark + 1, end, Escapes.ANY, "query");
        }
    }

    /** Splits the authority, unless it is no user@host:port. */
    private void parseServer() {
        int at = authority.indexOf('@');
        int colon = authority.lastIndexOf(':');
        if (colon < at || colon <= authority.lastIndexOf(']')) {
            colon = authority.length();
        }
        String name = authority.substring(at + 1, colon);
        String digits = authority.substring(Math.min(colon + 1, authority.length()));
        if (name.matches(HOST) && digits.matches("\\d{0,9}")) {
            userInfo = at < 0 ? null : authority.substring(0, at);
            host = name;
            port = digits.isEmpty() ? -1 : Integer.parseInt(digits);
        }
    }

    public boolean isAbsolute() {
        return scheme != null;
    }

    public boolean isOpaque() {
        return path == null;
    }

    public String getScheme() {
        return scheme;
    }

    public String getHost() {
        return host;
    }

    public int getPort() {
        return port;
    }

    public String getRawSchemeSpecificPart() {
        return specific;
    }

    public String getSchemeSpecificPart() {
        return Escapes.decode(specific);
    }

    public String getRawAuthority() {
        return authority;
    }

    public String getAuthority() {
        return Escapes.decode(authority);
    }

    public String getRawUserInfo() {
        return userInfo;
    }

    public String getUserInfo() {
        return Escapes.decode(userInfo);
    }

    public String getRawPath() {
        return path;
    }

    public String getPath() {
        return Escapes.decode(path);
    }

    public String getRawQuery() {
        return query;
    }

    public String getQuery() {
        return Escapes.decode(query);
    }

    public String getRawFragment() {
        return fragment;
    }

    public String getFragment() {
        return Escapes.decode(fragment);
    }

    private static String normalized(String path) {
        List<String> kept = new ArrayList<>();
        boolean folder = false;
        for (String name : path.split("/", -1)) {
            int last = kept.size() - 1;
            folder = true;
            if (name.equals("..") && last >= 0 && !kept.get(last).equals("..")) {
                kept.remove(last);
            } else if (!name.isEmpty() && !name.equals(".")) {
                kept.add(name);
                folder = false;
            }
        }
        String start = path.startsWith("/") ? "/" : !kept.isEmpty() && kept.get(0).contains(":") ? "./" : "";
        return start + String.join("/", kept) + (folder && !kept.isEmpty() ? "/" : "");
    }

    public URI normalize() {
        String normal = isOpaque() ? null : normalized(path);
        return isOpaque() || normal.equals(path) ? this : create(join(scheme, authority, normal, query, fragment));
    }

    public URI resolve(String child) {
        return resolve(create(child));
    }

    public URI resolve(URI child) {
        if (isOpaque() || child.isAbsolute()) {
            return child;
        }
        if (child.specific.isEmpty() && child.fragment != null) {
            return create(join(scheme, authority, path, query, child.fragment));
        }
        String target = child.path;
        if (child.authority == null && !target.startsWith("/")) {
            target = normalized(path.substring(0, path.lastIndexOf('/') + 1) + target);
        }
        return create(join(scheme, child.authority == null ? authority : child.authority, target, child.query, child.fragment));
    }

    public URI relativize(URI child) {
        if (isOpaque() || child.isOpaque() || !origin().equals(child.origin())) {
            return child;
        }
        String base = normalized(path);
        String target = normalized(child.path);
        if (!base.equals(target) && !base.endsWith("/")) {
            base += "/";
        }
        return target.startsWith(base) ? create(join(null, null, target.substring(base.length()), child.query, child.fragment)) : child;
    }

    private String origin() {
        return join(scheme, authority, null, null, null).toLowerCase();
    }

    private static int compare(String a, String b, boolean anyCase) {
        if (a == null || b == null) {
            return a != null ? 1 : b != null ? -1 : 0;
        }
        return anyCase ? a.compareToIgnoreCase(b) : a.compareTo(b);
    }

    public int compareTo(URI other) {
        boolean servers = host != null && other.host != null;
        int[] orders = {
            compare(scheme, other.scheme, true),
            isOpaque() && other.isOpaque() ? specific.compareTo(other.specific) : Boolean.compare(isOpaque(), other.isOpaque()),
            servers ? compare(userInfo, other.userInfo, false) : compare(authority, other.authority, false),
            servers ? compare(host, other.host, true) : 0,
            servers ? port - other.port : 0,
            compare(path, other.path, false),
            compare(query, other.query, false),
            compare(fragment, other.fragment, false),
        };
        for (int order : orders) {
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    public boolean equals(Object other) {
        return other instanceof URI && compareTo((URI) other) == 0;
    }

    private static int hash(int hash, String part) {
        return part == null ? hash : hash * 127 + part.hashCode();
    }

    private static int hashAnyCase(int hash, String part) {
        for (int i = 0; part != null && i < part.length(); i++) {
            hash = 31 * hash + Character.toLowerCase(part.charAt(i));
        }
        return hash;
    }

    public int hashCode() {
        int hash = hash(hashAnyCase(0, scheme), fragment);
        if (isOpaque()) {
            return hash(hash, specific);
        }
        hash = hash(hash(hash, path), query);
        return host == null ? hash(hash, authority) : hashAnyCase(hash(hash, userInfo), host) + 1949 * port;
    }

    public String toString() {
        return text;
    }

    public String toASCIIString() {
        StringBuilder out = new StringBuilder();
        for (byte b : text.getBytes()) {
            if (b < 0) {
                Escapes.append(out, new byte[] {b});
            } else {
                out.append((char) b);
            }
        }
        return out.toString();
    }
}
