package shop.pages;

import java.util.HashMap;
import java.util.Map;

/** The shopping cart. */
public class CartPage {
    private final Map<String, Integer> items = new HashMap<>();

    /** Adds a product to the cart. */
    public CartPage addProduct(String name, int quantity) {
        items.merge(name, quantity, Integer::sum);
        return this;
    }

    /** Removes a product from the cart. */
    public CartPage removeProduct(String name) {
        if (items.remove(name) == null) {
            throw new IllegalStateException(name);
        }
        return this;
    }

    /** Empties the cart. */
    public void clear() {
        items.clear();
    }

    /** The number of items in the cart. */
    public int itemCount() {
        return items.values().stream().mapToInt(Integer::intValue).sum();
    }
}
