import java.net.*;

public class UriExamples {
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

    static String parts(URI u) {
        return u + " " + u.getScheme() + " " + u.getAuthority() + " " + u.getUserInfo() + " " + u.getHost() + " " + u.getPort() + " " + u.getPath() + " "
                + u.getQuery() + " " + u.getFragment() + " " + u.getSchemeSpecificPart() + " " + u.normalize() + " " + u.toASCIIString() + " " + u.hashCode();
    }

    public static void main(String[] args) {
        for (String text : new String[] {"hdfs://node1:9000/in/a.txt#link", "file:///D:/data/x", "file:/a/./b/../c//d/", "hdfs://my_host:9000/", "D:/in", "D:\\in",
            "cache/a%20b+c.txt", "../a/..", "http://u:p@10.0.0.1/p?q=1&r=%E4%B8%AD", "mailto:a@b", "/\u4e2d\u6587", "", "a b", "/a%2", ":x", "1a:b", "hdfs:", "hdfs://",
            "hdfs://a b/", "file://D:\\x", "/a#b#c", "/in/{a,b}", "//[::1]:80"}) {
            show(() -> parts(new URI(text)));
        }
        show(() -> URI.create("a|b"));
        show(() -> parts(new URI("file", null, "/a b/100%/%41?#", null, "f g")));
        show(() -> parts(new URI("hdfs", "u", "h", 90, "/p", "a b", null)));
        show(() -> new URI("D", null, "\\in", null, null));
        URI base = URI.create("hdfs://h/a/b/c?q");
        for (String child : new String[] {"d", "../d/", "/d", "//g/d", "#f", "", "file:/x", "../../../d", "?y"}) {
            show(() -> base.resolve(child) + " " + URI.create("hdfs://h/a").relativize(base.resolve(child)) + " " + Integer.signum(base.compareTo(base.resolve(child))));
        }
        show(() -> URI.create("HDFS://H/a").equals(URI.create("hdfs://h/a")));
        for (String text : new String[] {"HTTP://u@Example.com:81/a b?q=1#r", "https://example.com", "file:///a", "example.com/a", "hdfs://h/a", "http://h:x/", "-"}) {
            show(() -> {
                URL u = new URL(text);
                return u + " " + u.getProtocol() + " " + u.getHost() + " " + u.getPort() + " " + u.getPath() + " " + u.getFile() + " " + u.getRef();
            });
        }
        show(() -> URLEncoder.encode("a b&\u4e2d*~\ud83d\ude00", "UTF-8") + " " + URLEncoder.encode("\u4e2d", "GBK"));
        for (String text : new String[] {"a+b%26%E4%B8%AD", "%D6%D0", "100%", "%zz", "%-1"}) {
            show(() -> URLDecoder.decode(text, "UTF-8"));
        }
    }
}
