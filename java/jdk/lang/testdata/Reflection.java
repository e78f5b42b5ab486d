import java.util.Arrays;
import java.util.concurrent.Callable;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

public class Reflection {
    enum Colour {
        RED,
        GREEN {
        }
    }

    static class Bean implements Cloneable {
        static int made;
        private long total;
        public String name = "bean";

        private Bean() {
            made++;
        }

        public Bean(long total) {
            this.total = total;
        }

        public long add(long more) {
            return total = Math.addExact(total, more);
        }

        Bean copy() throws CloneNotSupportedException {
            return (Bean) clone();
        }
    }

    abstract static class Shape {
        public Shape() {}
    }

    public static void main(String[] args) throws Exception {
        class Local {}
        for (Class<?> c : new Class<?>[] {int.class, int[][].class, String[].class, Bean.class, Local.class, Runnable.class,
            Colour.GREEN.getClass(), Colour.class}) {
            show(() -> c + " " + c.getSimpleName() + " " + c.getCanonicalName() + " " + c.getTypeName() + " " + c.getSuperclass());
            show(() -> c.isArray() + " " + c.isEnum() + " " + c.isLocalClass() + " " + c.getEnclosingClass());
        }
        show(() -> Class.forName("Reflection$Bean") + " " + Class.forName("[[I") + " " + Class.forName("[Ljava.lang.String;"));
        show(() -> Bean.class.getPackage() + " " + String.class.getPackage().getName());
        show(() -> Class.forName("com.mysql.jdbc.Driver"));
        show(() -> Class.forName("int"));
        show(() -> Class.forName("java.util.ArrayList").newInstance());
        show(() -> Bean.class.newInstance());
        show(() -> Shape.class.newInstance());
        show(() -> Integer.class.newInstance());
        show(() -> Bean.class.getConstructor(String.class, int.class));
        show(() -> String.class.asSubclass(Number.class));
        show(() -> Number.class.cast("x"));
        show(() -> Object[].class.isAssignableFrom(String[][].class) + " " + Comparable.class.isInstance(1));
        show(() -> Colour.class.getEnumConstants());
        show(() -> Colour.valueOf("GREEN").getDeclaringClass() + " " + Colour.RED.compareTo(Colour.GREEN));
        show(() -> Colour.valueOf("BLUE"));

        Constructor<Bean> hidden = Bean.class.getDeclaredConstructor();
        hidden.setAccessible(true);
        show(() -> hidden + " " + hidden.newInstance().name + " " + Bean.made);
        Bean bean = Bean.class.getConstructor(long.class).newInstance(5);
        Method add = Bean.class.getMethod("add", long.class);
        show(() -> add + " " + add.invoke(bean, 'a') + " " + Object.class.getMethod("equals", Object.class).invoke("a", "a"));
        show(() -> add.invoke(bean));
        show(() -> add.invoke(bean, 1.5));
        show(() -> add.invoke("text", 1));
        try {
            add.invoke(bean, Long.MAX_VALUE);
        } catch (InvocationTargetException e) {
            System.out.println(e + " " + e.getCause());
        }
        Field total = Bean.class.getDeclaredField("total");
        show(() -> total.get(bean));
        total.setAccessible(true);
        total.setInt(bean, 9);
        show(() -> total + " " + total.getDouble(bean.copy()));
        show(() -> Bean.class.getFields());
        show(() -> Bean.class.getField("total"));
        Object grid = Array.newInstance(int.class, 2, 3);
        Array.set(Array.get(grid, 1), 2, (short) 7);
        show(() -> grid);
        show(() -> Array.getLength("text"));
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
