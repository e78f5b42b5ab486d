import java.util.Arrays;
import java.util.concurrent.Callable;

public class Builders {
    static StringBuilder abc() {
        return new StringBuilder("abc");
    }

    public static void main(String[] args) {
        show(() -> abc().append(1).append('中').append(2.5).append(true).append(3f).append(4L).append((Object) null));
        show(() -> abc().append(new char[] {'x', 'y'}).append("hello", 1, 3).append(new char[] {'p', 'q'}, 1, 1));
        show(() -> abc().append(new StringBuffer("é")).append((String) null).appendCodePoint(0x1F600).reverse());
        show(() -> abc().insert(0, 12).insert(3, "中").insert(6, 'z').insert(1, new char[] {'-'}).insert(0, (Object) null));
        show(() -> abc().delete(1, 99).append(abc().deleteCharAt(0)).append(abc().replace(1, 2, "long text")));
        show(() -> abc().append("0123456789012345678901234567890123456789").insert(2, "shift").delete(4, 20));
        show(() -> abc().append("é").deleteCharAt(3).toString().equals("abc"));
        show(() -> abc().indexOf("c") + " " + abc().lastIndexOf("x") + " " + abc().substring(1) + " " + abc().capacity());
        show(() -> new StringBuilder().deleteCharAt(-1));
        show(() -> abc().charAt(3));
        show(() -> abc().insert(4, "x"));
        show(() -> abc().delete(2, 1));
        show(() -> abc().replace(4, 5, "x"));
        show(() -> abc().substring(2, 9));
        show(() -> abc().append("hello", 3, 9));
        show(() -> new StringBuilder((String) null));
        show(() -> new StringBuilder(-1));
        StringBuffer buffer = new StringBuffer();
        buffer.append("abcdef").setLength(2);
        buffer.setLength(3);
        buffer.setCharAt(0, 'Ω');
        show(() -> buffer.append(buffer).toString().replace('\0', '0') + buffer.length() + buffer.equals(buffer.toString()));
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
