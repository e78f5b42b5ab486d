import java.io.StringReader;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import org.apache.commons.beanutils.BeanUtils;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.collections.CollectionUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang.ArrayUtils;
import org.apache.commons.lang.builder.CompareToBuilder;
import org.apache.commons.lang.builder.EqualsBuilder;
import org.apache.commons.lang.builder.HashCodeBuilder;
import org.apache.commons.lang.math.NumberUtils;
import org.apache.commons.math3.util.FastMath;

/** Beans, arrays, numbers, builders and streams. */
public class Commons {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    public static class Order {
        String id;
        int amount;
        boolean paid;

        public String getId() {
            return id;
        }

        public void setId(String id) {
            this.id = id;
        }

        public int getAmount() {
            return amount;
        }

        public void setAmount(int amount) {
            this.amount = amount;
        }

        public boolean isPaid() {
            return paid;
        }

        public void setPaid(boolean paid) {
            this.paid = paid;
        }
    }

    public static class Bill {
        long id;
        String amount;

        public void setId(long id) {
            this.id = id;
        }

        public void setAmount(String amount) {
            this.amount = amount;
        }
    }

    static class Hidden {
        String id = "unset";

        public String getId() {
            return id;
        }

        public void setId(String id) {
            this.id = id;
        }
    }

    public static void main(String[] args) throws Exception {
        Order order = new Order();
        order.id = "17";
        order.amount = 3;
        order.paid = true;
        Order copy = (Order) BeanUtils.cloneBean(order);
        Bill bill = new Bill();
        BeanUtils.copyProperties(bill, order);
        Hidden hidden = new Hidden();
        try {
            BeanUtils.copyProperties(hidden, order);
        } catch (InvocationTargetException e) {
            show(e, e.getCause());
        }
        BeanUtils.copyProperties(copy, hidden);
        show(copy.id, copy.amount, copy.paid, bill.id, bill.amount, hidden.id);
        BeanUtils.copyProperties(copy, new Order());
        BeanUtils.setProperty(order, "amount", "x");
        show(copy.id, copy.paid, order.amount);
        show(DigestUtils.md5Hex("a"), DigestUtils.shaHex("a"), CollectionUtils.isEmpty(null));
        int[] ints = {1, 2, 3};
        String[] words = {"a", null};
        ArrayUtils.reverse(ints);
        show(
                ints,
                ArrayUtils.contains(ints, 2),
                ArrayUtils.indexOf(words, null),
                ArrayUtils.add(words, "c"),
                ArrayUtils.addAll(ints, ints),
                ArrayUtils.subarray(ints, 1, 9),
                ArrayUtils.remove(words, 0),
                ArrayUtils.toPrimitive(ArrayUtils.toObject(ints)),
                ArrayUtils.toString(new Object[] {ints, words}),
                ArrayUtils.isEmpty(words));
        for (String s :
                new String[] {
                    null, "", "12", "-1.5e3", "1.", ".", "0x1F", "7L", "+1", "1e", "2f", " 3"
                }) {
            show(
                    s,
                    NumberUtils.isNumber(s),
                    NumberUtils.isDigits(s),
                    NumberUtils.toInt(s, -1),
                    NumberUtils.toDouble(s));
        }
        show(
                NumberUtils.max(ints),
                NumberUtils.min(2.5, 1, 3),
                new HashCodeBuilder()
                        .append("a")
                        .append(1L << 40)
                        .append(true)
                        .append(0.5)
                        .append(ints)
                        .toHashCode(),
                new EqualsBuilder().append(ints, ints.clone()).append(1, 1).isEquals(),
                new CompareToBuilder()
                        .append(1, 1)
                        .append("a", "d")
                        .append(2.0, 1.0)
                        .toComparison(),
                FastMath.sqrt(2),
                FastMath.round(2.5));
        show(
                IOUtils.readLines(IOUtils.toInputStream("a\r\nb")),
                IOUtils.toString(new StringReader("xyz")));
    }
}
