package java.net;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a URL, for jobs that read logs. It cannot be opened. */
public final class URL implements java.io.Serializable {
    private static final Pattern PARTS = Pattern.compile(
            "(?s)([A-Za-z][A-Za-z0-9+.-]*):(?://((?:([^/?#@]*)@)?(\\[[^\\]]*\\]|[^/?#:]*)(?::([^/?#]*))?))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?");

    private final Matcher parts;
    private final int port;

    public URL(String text) throws MalformedURLException {
        parts = PARTS.matcher(text.trim());
        if (!parts.matches()) {
            throw new MalformedURLException("no protocol: " + text);
        }
        if (!getProtocol().matches("https?|ftp|file|jar|mailto")) {
            throw new MalformedURLException("unknown protocol: " + getProtocol());
        }
        String digits = parts.group(5);
        try {
            port = digits == null || digits.isEmpty() ? -1 : Integer.parseInt(digits);
        } catch (NumberFormatException e) {
            throw new MalformedURLException(e.getMessage());
        }
    }

    public String getProtocol() {
        return parts.group(1).toLowerCase();
    }

    public String getAuthority() {
        return parts.group(2);
    }

    public String getUserInfo() {
        return parts.group(3);
    }

    public String getHost() {
        return getAuthority() == null ? "" : parts.group(4);
    }

    public int getPort() {
        return port;
    }

    public String getPath() {
        return parts.group(6);
    }

    public String getQuery() {
        return parts.group(7);
    }

    public String getRef() {
        return parts.group(8);
    }

    public String getFile() {
        return getQuery() == null ? getPath() : getPath() + "?" + getQuery();
    }

    public URI toURI() throws URISyntaxException {
        return new URI(toString());
    }

    public boolean equals(Object other) {
        return other instanceof URL && toString().equals(other.toString());
    }

    public int hashCode() {
        return toString().hashCode();
    }

    public String toExternalForm() {
        return toString();
    }

    public String toString() {
        String authority = getAuthority() == null || getAuthority().isEmpty() ? "" : "//" + getAuthority();
        return getProtocol() + ":" + authority + getFile() + (getRef() == null ? "" : "#" + getRef());
    }
}
